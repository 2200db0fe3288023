import { bold, type Text } from '../../../core/text.ts';
import { count, dotted, percent, signed, track } from '../../../core/words.ts';
import { rollOne } from '../../../dice/dice.ts';
import { diceLine, noteLines } from '../../../table/cards.ts';
import type { Account } from '../account.ts';
import { CREW_DRAMA, DIE, SUCCESS, successLevels } from '../rules.ts';
import type { Character, FireflyTurn, Ship } from '../state.ts';
import { ACTIONS } from './actions.ts';
import { type Attempt, attemptTitle, shipTarget, type Term } from './attempt.ts';
import { bonusOf, type Check, chanceToPass, checkFor, passes } from './check.ts';
import { applyEffect, type Defences, noDefences, useBoost } from './effects.ts';
import { aimsFor, boostFor } from './terms.ts';

export interface Result {
  success: boolean;
  /** In a few words that anyone may read. */
  outcome: string;
  /** Unless it would give away hidden numbers. */
  chance: string | undefined;
}

export const termWords = (terms: readonly Term[]): string =>
  dotted(...terms.map(({ name, value }) => `${name} ${signed(value)}`));
export const levelWords = (levels: number): string => count(levels, 'success level');
export const dramaTrack = ({ drama }: Character): string => track('Drama Points', drama, Math.max(drama, CREW_DRAMA));

const totalLine = (face: number, terms: readonly Term[]): string =>
  dotted(`Total ${face + bonusOf(terms)}`, termWords(terms));

function pay({ state }: FireflyTurn, attempt: Attempt): void {
  const boost = boostFor(attempt);
  for (const { id } of aimsFor(state, attempt)) delete state.aims[id];
  if (boost && attempt.ship) useBoost(attempt.ship, boost);
  if (attempt.drama && attempt.patron) attempt.patron.drama--;
}

/** The result at a glance, and with the numbers that explain it. */
function verdicts({ action }: Attempt, check: Check, face: number, rivalFace: number): [string, string] {
  const total = face + bonusOf(check.terms);
  const levels = successLevels(total);
  const [won, lost] = action && ACTIONS[action].attack ? ['Hit', 'Miss'] : ['Success', 'Failure'];
  if (passes(check, face, rivalFace)) return [won, `${won}: ${levelWords(levels)}`];
  if (check.rival) {
    const rivalTotal = rivalFace + bonusOf(check.rival.terms);
    if (rivalTotal >= Math.max(total, SUCCESS))
      return [lost, `${lost}: ${check.rival.name} wins${rivalTotal === total ? ' the tie' : ''}`];
    if (levels === 0) return [lost, `${lost}: nobody wins`];
  }
  if (levels === 0) return [lost, lost];
  return [lost, `${lost}: ${total <= check.toBeat ? `evasion ${check.toBeat} holds` : `only ${levelWords(levels)}`}`];
}

/** Rolls an attempt that nothing objects to, applies what follows, and tells it all. */
export function perform(
  turn: FireflyTurn,
  attempt: Attempt,
  account: Account,
  { defences = noDefences(), titled }: { defences?: Defences | undefined; titled?: boolean } = {},
): Result {
  const { roller, ship, action, patron } = attempt;
  const attacks = action !== undefined && ACTIONS[action].attack;
  const evasion = attacks ? defences.evasion.get(attempt.vs?.id ?? '') : undefined;
  const check = checkFor(turn.state, attempt, evasion);
  const { terms, rival, veiled } = check;
  pay(turn, attempt);
  const face = rollOne(turn.dice, DIE);
  const rivalFace = rival ? rollOne(turn.dice, DIE) : 0;
  const success = passes(check, face, rivalFace);
  const total = face + bonusOf(terms);

  const [brief, verdict] = verdicts(attempt, check, face, rivalFace);
  const die = diceLine([bold(face)]);
  const reply = rival ? [`${rival.name} answers:`, diceLine([bold(rivalFace)]), totalLine(rivalFace, rival.terms)] : [];
  const open: Text[] =
    roller.hidden || ship?.hidden ? [bold(brief)] : [die, bold(brief), termWords(terms.filter((term) => !term.veiled))];
  const chance = `${percent(chanceToPass(check))} chance`;
  account.tellUnless(
    veiled,
    [die, [bold(verdict), titled ? ` · ${chance}` : ''], totalLine(face, terms), ...reply],
    open,
  );
  account.tell(...noteLines(attempt.note));

  applyEffect({ turn, attempt, account, defences, total, levels: success ? successLevels(total) : 0 });
  if (patron && (attempt.drama || attempt.dramaDamage))
    account.tellUnless(patron.hidden, [`${patron.name}: ${dramaTrack(patron)}`]);
  for (const struck of attacks ? [shipTarget(attempt), ship] : [])
    if (struck?.npc) rollOwedTests(turn, struck, account);
  return {
    success,
    outcome: veiled ? brief : verdict,
    chance: veiled ? undefined : chance,
  };
}

/** One roll among several on a card, under its own heading. */
export function performTitled(turn: FireflyTurn, attempt: Attempt, account: Account, defences?: Defences): Result {
  account.tell('', bold(attemptTitle(attempt)));
  return perform(turn, attempt, account, { defences, titled: true });
}

/** A roll that a hidden ship makes unbidden. That it rolled at all would tell of its numbers. */
export function performUnseen(turn: FireflyTurn, attempt: Attempt, account: Account, defences?: Defences): void {
  account.unseenIf(attempt.roller.hidden, () => performTitled(turn, attempt, account, defences));
}

export function rollOwedTests(turn: FireflyTurn, ship: Ship, account: Account): void {
  while (ship.testsOwed > 0) {
    performUnseen(turn, { roller: ship, ship, action: 'Destruction test' }, account);
    if (ship.hidden && ship.destroyed) account.veil([bold(`${ship.name} is destroyed.`)], []);
  }
}
