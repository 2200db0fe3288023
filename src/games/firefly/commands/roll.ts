import type { GameCommand } from '../../../core/command.ts';
import { takeOffer } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, View } from '../../../core/view.ts';
import { undoButton } from '../../../table/cards.ts';
import { findSheet, noteOption, offerOption, secretOption } from '../../../table/options.ts';
import { secretly } from '../../../table/secret.ts';
import { Account } from '../account.ts';
import { isActive, isOffstage } from '../fight/roster.ts';
import { mend, strike, testButtons } from '../harm.ts';
import { ACTIONS, isBodyTest } from '../rolls/actions.ts';
import { type Attempt, attemptTitle, objection, shipTarget } from '../rolls/attempt.ts';
import { perform } from '../rolls/perform.ts';
import { WEAPONS } from '../ship/catalogue.ts';
import { type Body, command, type Fight, type FireflyTurn, isPerson, type State } from '../state.ts';
import { aftermath, offstageView } from './aftermath.ts';
import { type Asked, attemptFrom } from './attempts.ts';
import { declareView } from './declare.ts';
import { withOption } from './kit.ts';
import { modifierOption, opponentOption, rollerOption, targetOption } from './options.ts';
import { whatOption } from './what.ts';

/** What is left of a button's 100 characters for its arguments. */
const ROOM_FOR_ARGUMENTS = 75;

export const rollOptions = {
  what: whatOption,
  target: targetOption,
  with: withOption,
  modifier: modifierOption,
  vs: opponentOption,
  as: rollerOption,
};

/** The same roll as a button, unless what was typed is too long for one. */
export function rollButtons(
  label: string,
  asked: Asked,
  { roller, patron }: Attempt,
  secret: boolean = false,
): Button[] {
  const { what, target, with: using, modifier, vs } = asked;
  const args = {
    what,
    target,
    with: using,
    modifier,
    vs: vs?.id,
    as: (patron ?? roller).id,
    secret: secret || undefined,
  };
  const spelt = Object.entries(args)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join(' ');
  return spelt.length <= ROOM_FOR_ARGUMENTS && !spelt.includes('¦') ? [{ label, path: 'roll', args }] : [];
}

/** The fight whose round this roll belongs to. Such a roll is declared, and waits for its moment. */
function fightFor(state: State, { action, ship }: Attempt): Fight | undefined {
  const { fight } = state;
  const phase = action && ACTIONS[action].phase;
  const isMove = phase === 'first' || phase === 'fire' || action === 'Flee' || action === 'Repair';
  return fight && isMove && isActive(state, fight, ship) ? fight : undefined;
}

export function rollView(turn: FireflyTurn, attempt: Attempt, again: readonly Button[] = []): View {
  const { roller, ship, action, weapon, secret } = attempt;
  const fight = fightFor(turn.state, attempt);
  if (secret && (fight || attempt.dramaDamage || (weapon && WEAPONS[weapon].spare)))
    refuse('A move in a fight, a torpedo and a Drama Point on damage all show on a sheet. Roll it without secret.');
  if (fight && action) {
    const { mending, named, drama, dramaDamage, extras, note } = attempt;
    // A weapon or repair that was not asked for is chosen again, from those that nobody else has taken.
    const intent = { action, vs: attempt.vs?.id, drama, dramaDamage, extras, note, ...(named && { weapon, mending }) };
    return { ...declareView(turn, fight, roller, [intent]), outcome: `${action} declared` };
  }
  const reason = objection(turn.state, attempt);
  if (reason) refuse(reason);
  const account = new Account();
  const { outcome, chance } = perform(turn, attempt, account);
  if (isBodyTest(action) && !secret && isOffstage(turn.state, roller))
    return offstageView(turn, account, attemptTitle(attempt), roller);
  if (action && !secret) aftermath(turn, account, roller, shipTarget(attempt), action === 'Ram' ? ship : undefined);
  if (isBodyTest(action) && !secret && !roller.hidden) account.offer(...testButtons(roller));
  const repeatable = !attempt.drama && !attempt.dramaDamage && !action?.endsWith(' test');
  account.offer(...(repeatable ? again : []), undoButton(turn));
  const view = { outcome, ...account.view(turn, { title: attemptTitle(attempt), footer: chance }) };
  return secret ? secretly(turn, roller.name, view) : view;
}

const roll = command({
  path: 'roll',
  about: 'Roll d10 + attribute + skill; 9 succeeds',
  details: [
    'what is a skill, dex + pilot, dex + pilot - 2, str + con, str x2, or a shipboard action such as Pilot, Scan, Repair or Fire.',
    'With vs, the opponent rolls the same, or what follows vs in what: dex + guns vs dex + acrobatics.',
    'with:drama spends a Drama Point for +10. In a fight, a combat action is declared for the round.',
  ],
  options: { ...rollOptions, note: noteOption, secret: secretOption },
  run(turn, { note, secret, ...asked }) {
    const attempt = attemptFrom(turn, asked);
    return rollView(turn, { note, secret, ...attempt }, rollButtons('Roll again', asked, attempt, secret));
  },
});

const consequence = command({
  path: 'consequence',
  about: "Put a secret roll's damage or healing on the sheet",
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const gone = 'That has been applied, or a newer secret roll has replaced it.';
    const { holder, at, harms, amount } = takeOffer(turn.state.consequences, offer, gone);
    const roller = findSheet(turn, ['characters', 'ships'], holder, { controlled: true });
    const body = findSheet(turn, ['characters', 'ships'], at) as Body;
    const account = new Account();
    if (harms && !isPerson(body))
      strike(turn, body, { damage: amount, working: String(amount), veiled: roller.hidden }, account);
    else mend(body, amount, account);
    aftermath(turn, account, body);
    account.offer(undoButton(turn));
    return account.view(turn, { title: `${roller.name} ${harms ? 'hits' : 'tends to'} ${body.name}` });
  },
});

export const rollCommands: GameCommand<State>[] = [roll, consequence];
