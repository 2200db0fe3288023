import { untraced } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, removeWhere } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import type { Button, Row } from '../../../core/view.ts';
import { capitalised } from '../../../core/words.ts';
import { rollOne } from '../../../dice/dice.ts';
import { nameOf } from '../../../table/crew.ts';
import type { Report } from '../../../table/report.ts';
import { chanceThat } from '../chances.ts';
import { offerTerms } from '../fight/terms.ts';
import { clearCondition } from '../hull.ts';
import {
  darkIsHighest,
  facesOf,
  type Hand,
  isLost,
  MOST_DICE,
  type Pool,
  poolOf,
  riskResult,
  riskRuins,
  rollPool,
  succeeds,
} from '../rules.ts';
import type { Character, Risk, State, TrophyTurn } from '../state.ts';
import { diceFrom, handLine, type Source, sourceWords } from '../words.ts';
import { type Attempt, lightSources, pledgedTo, type Rolled, rollButton } from './attempt.ts';
import { gainRuin, ruinToll, takeToll } from './ruin.ts';

/** Every pool that the three questions of a Risk Roll can give, the likeliest first. */
export const RISK_POOLS: readonly ({ label: string } & Pick<Attempt, 'skill' | 'bargain' | 'dark'>)[] = [
  { label: 'Skill', skill: 'skill' },
  { label: 'Skill + dark', skill: 'skill', dark: 1 },
  { label: 'Skill + bargain', skill: 'skill', bargain: true },
  { label: 'All three', skill: 'skill', bargain: true, dark: 1 },
  { label: 'Dark only', dark: 1 },
  { label: 'Bargain only', bargain: true },
  { label: 'Bargain + dark', bargain: true, dark: 1 },
];

export const helpSources = (state: State, helpers: readonly string[]): Source[] =>
  helpers.map((id) => ({ dice: 1, from: `Help from ${nameOf(state, id)}` }));

/** Pledged Help waits for a roll that has a dark die. To use it up on a secret roll would give the roll away. */
function helpersFor(state: State, roller: Readonly<Character>, dark: number, secret: boolean): string[] {
  const pledged = dark > 0 && !secret ? pledgedTo(state, roller.id) : [];
  return pledged.filter((id) => state.characters[id] && !isLost(state.characters[id]));
}

export const lacksDice = (light: readonly Source[], dark: number = 0): boolean => diceFrom(light) <= 0 && dark === 0;

export const poolQuestion = ({ name }: Readonly<Character>): string =>
  `Which dice does ${name} roll? A skill or equipment gives a light die, a Devil's Bargain another, and risking mind or body a dark one. To roll at once, type /roll what:risk with:skill dark:1.`;

export const poolRows = (buttons: readonly Button[]): Row[] => [buttons.slice(0, 4), buttons.slice(4)];

export function riskPool(state: State, attempt: Attempt): { pool: Pool; sources: Source[]; helpers: string[] } {
  const { roller, dark = 0, secret = false } = attempt;
  const light = lightSources('risk', attempt);
  if (lacksDice(light, dark)) {
    const pools = RISK_POOLS.map(({ label, ...pool }) => rollButton(label, 'risk', { ...attempt, ...pool }));
    refuse(poolQuestion(roller), poolRows(pools));
  }
  const helpers = helpersFor(state, roller, dark, secret);
  const sources = [...light, ...helpSources(state, helpers)];
  return { pool: poolOf(Math.max(0, diceFrom(light)), dark, helpers.length), sources, helpers };
}

/** A helper whose die matches a dark die takes 1 Ruin, once a roll. */
export function hurtHelpers(state: State, hand: Hand, helpers: Risk['helpers'], report: Report): void {
  helpers.forEach((helper, index) => {
    const character = state.characters[helper.who];
    if (!character || helper.hurt || !hand.dark.includes(hand.help[index] ?? 0)) return;
    helper.hurt = true;
    report.tell(`${character.name}'s Help die matches a dark die.`);
    gainRuin(character, 1, report);
  });
}

export const unhurt = (helpers: readonly string[]): Risk['helpers'] => helpers.map((who) => ({ who, hurt: false }));

export const canPush = ({ hand }: Readonly<Risk>): boolean =>
  !darkIsHighest(hand) && !hand.dropped && hand.dark.length < MOST_DICE && riskResult(facesOf(hand)) !== 'success';

const canBeHelped = ({ hand, secret }: Readonly<Risk>): boolean =>
  hand.dark.length > 0 && hand.help.length < MOST_DICE && !secret;

/** Help that comes after a 6 could only hurt the helper. */
export const needsHelp = (risk: Readonly<Risk>): boolean =>
  canBeHelped(risk) && riskResult(facesOf(risk.hand)) !== 'success';

/** Tells the result as the dice now stand, and offers whatever can still change it. */
function settle(turn: TrophyTurn, roller: Character, risk: Risk, rerolled: boolean, report: Report): string {
  const { state } = turn;
  const { hand, repair } = risk;
  const result = riskResult(facesOf(hand));
  report.tell(handLine(hand), bold(capitalised(result)));
  if (rerolled && riskRuins(hand, roller.ruin)) takeToll(turn, roller, ruinToll(1), risk.secret, report);
  hurtHelpers(state, hand, risk.helpers, report);

  const ship = repair && result !== 'failure' ? state.ships[repair.ship] : undefined;
  if (ship && repair) {
    clearCondition(ship, repair.condition);
    report.tell(`${repair.condition} is repaired.`);
  }
  const pushable = canPush(risk) && !isLost(roller);
  // To replace the player's own roll would tell them of a GM's secret one.
  removeWhere(state.risks, ({ holder, gmOnly }) => holder === roller.id && (gmOnly || !risk.gmOnly));
  if (ship || !(pushable || needsHelp(risk))) return result;
  const offer = insert(state.risks, risk).id;
  const whose = state.fight?.rolling ? `${roller.name}: push` : 'Push: add a dark die';
  if (pushable) report.offer({ label: whose, path: 'push', args: { offer }, tone: 'danger' });
  if (needsHelp(risk)) report.offer({ label: `Help ${roller.name}`, path: 'help', args: { who: roller.id, offer } });
  return result;
}

export interface Stakes {
  helpers?: readonly string[];
  secret?: boolean | undefined;
  repair?: Risk['repair'];
  comms?: Risk['comms'];
}

/** Any Risk Roll: the plain one, a repair roll or Comms. */
export function takeRisk(turn: TrophyTurn, roller: Character, pool: Pool, stakes: Stakes, report: Report): Rolled {
  const { helpers = [], secret = false, repair, comms } = stakes;
  const hand = rollPool(turn.dice, pool);
  const risk = {
    id: turn.newId(),
    holder: roller.id,
    hand,
    helpers: unhurt(helpers.slice(0, pool.help)),
    secret,
    gmOnly: untraced(turn, secret),
    repair,
    comms,
  };
  return { outcome: settle(turn, roller, risk, true, report), chance: chanceThat(pool, succeeds) };
}

export function rollRisk(turn: TrophyTurn, attempt: Attempt, report: Report): Rolled {
  const { roller, secret } = attempt;
  const { pool, sources, helpers } = riskPool(turn.state, attempt);
  if (helpers.length > 0) removeWhere(turn.state.pledges, ({ to }) => to === roller.id);
  const rolled = takeRisk(turn, roller, pool, { helpers, secret }, report);
  const origin = sourceWords(sources, pool);
  if (origin) report.tell(origin);
  return rolled;
}

function addHelpDie(turn: TrophyTurn, risk: Risk, who: string): void {
  if (!canBeHelped(risk) || risk.helpers.some((helper) => helper.who === who)) return;
  risk.hand.help.push(rollOne(turn.dice, 6));
  risk.helpers.push({ who, hurt: false });
  removeWhere(turn.state.pledges, ({ from, to }) => from === who && to === risk.holder);
}

/** Adds a dark die and rolls again. Help dice keep their faces. */
export function pushRisk(turn: TrophyTurn, roller: Character, risk: Risk, report: Report): Rolled {
  if (!canPush(risk)) refuse('That roll cannot be pushed: a light die must be the highest, and below 6.');
  const { help } = risk.hand;
  const pool = poolOf(risk.hand.light.length, risk.hand.dark.length + 1);
  const chance = chanceThat(pool, (faces) => succeeds([...faces, ...help]));
  const pushed = { ...risk, id: turn.newId(), hand: { ...rollPool(turn.dice, pool), help } };
  for (const who of helpersFor(turn.state, roller, pool.dark, risk.secret)) addHelpDie(turn, pushed, who);
  const outcome = settle(turn, roller, pushed, true, report);
  offerTerms(turn.state, risk.comms, outcome, report);
  return { outcome, chance };
}

export function helpRisk(turn: TrophyTurn, roller: Character, risk: Risk, helper: Character, report: Report): string {
  if (risk.helpers.some(({ who }) => who === helper.id)) refuse(`${helper.name} has already helped with that roll.`);
  addHelpDie(turn, risk, helper.id);
  const outcome = settle(turn, roller, risk, false, report);
  offerTerms(turn.state, risk.comms, outcome, report);
  return outcome;
}
