import type { GameCommand } from '../../../core/command.ts';
import { pick } from '../../../core/names.ts';
import { makeOffer, takeOffer, untraced } from '../../../core/offers.ts';
import { carried, required } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { noteLines } from '../../../table/cards.ts';
import { sheetById } from '../../../table/crew.ts';
import { noteOption, offerOption, secretOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundKey } from '../../../table/rounds.ts';
import { type Attempt, lightSources, type Roll, type Rolled, rollButton, rollTitle } from '../rolls/attempt.ts';
import { rollContest } from '../rolls/contest.ts';
import { rollHunt, rollRuin } from '../rolls/hunt.ts';
import { rollCombat } from '../rolls/melee.ts';
import { lacksDice, poolQuestion, poolRows, RISK_POOLS, rollRisk } from '../rolls/risk.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { type Character, command, type State, type TrophyTurn } from '../state.ts';
import { attemptFrom, controlled, poolOptions, refuseUnused } from './options.ts';
import { rolledView } from './roll-view.ts';
import { type Post, whatOption } from './what.ts';

const ROLLERS: Readonly<Record<Roll, (turn: TrophyTurn, attempt: Attempt, report: Report) => Rolled>> = {
  risk: rollRisk,
  hunt: rollHunt,
  combat: rollCombat,
  contest: rollContest,
  ruin: rollRuin,
};

function refuseShipAction({ fight }: State, action: Post, { id }: Character): never {
  const pick = fight && {
    label: `Pick ${action}`,
    path: 'fight act',
    args: { action, as: id, round: roundKey(fight) },
  };
  return refuse(`${action} is a ship action. Pick it in a fight with /fight act action:${action}.`, pick && [[pick]]);
}

function rollView(turn: TrophyTurn, roll: Roll, asked: Attempt, note: string | undefined): View {
  const { roller } = asked;
  // Every die of a hidden character would tell something of their sheet.
  const secret = asked.secret || roller.hidden;
  const attempt = { ...asked, secret };
  requireNotLost(roller);
  const report = new Report();
  const rolled = ROLLERS[roll](turn, attempt, report);
  report.tell(...noteLines(note));
  if (roll === 'risk' || roll === 'hunt') report.offer(rollButton('Roll again', roll, attempt));
  return rolledView(turn, report, { title: rollTitle(roll, attempt), roller, secret }, rolled);
}

function askForPool(turn: TrophyTurn, { roller, vs, modifier, secret = false }: Attempt, note: string): View {
  requireNotLost(roller);
  const kept = {
    id: turn.newId(),
    holder: roller.id,
    gmOnly: untraced(turn, secret),
    note,
    vs: vs?.id,
    modifier,
    secret,
  };
  const offer = makeOffer(turn.state.notedRisks, kept).id;
  const pools = RISK_POOLS.map(({ label }) => ({ label, path: 'pool', args: { offer, dice: label } }));
  return { private: { lines: [poolQuestion(roller), ...noteLines(note)], rows: poolRows(pools) } };
}

const rollCommand = command({
  path: 'roll',
  about: 'Make a Risk, Hunt, Combat, Contest or Ruin Roll',
  details: [
    'A Risk Roll has a light die for a skill or equipment, one for a bargain, and dark:1 if you risk mind or body.',
    'Combat is on foot: give its Endurance as target, or an NPC as vs. Ships fight through /fight.',
    'After a roll, what can also be push, armour, mark, retreat, loot or goal, which do as the buttons do.',
  ],
  options: {
    what: whatOption('The roll, or a skill for a Risk Roll', false),
    ...poolOptions,
    note: noteOption,
    secret: secretOption,
  },
  run(turn, { what, note, secret, ...rest }) {
    const roller = rest.as;
    if ('post' in what) return refuseShipAction(turn.state, what.post, roller);
    if ('step' in what) {
      refuseUnused(what.value, what.step.takes ?? [], { ...rest, note, secret: secret || undefined });
      return what.step.take(turn, roller, rest.vs?.id);
    }
    const { roll } = what;
    const attempt = { secret, ...attemptFrom(turn, roll, rest, what.skill) };
    if (note && !turn.asked && roll === 'risk' && lacksDice(lightSources(roll, attempt), attempt.dark))
      return askForPool(turn, attempt, note);
    return rollView(turn, roll, attempt, note);
  },
});

const poolCommand = command({
  path: 'pool',
  about: 'Choose the dice of a Risk Roll that has a note',
  unlisted: true,
  options: {
    offer: offerOption,
    dice: carried(required('The pool', (raw) => pick(raw, RISK_POOLS, { noun: 'pool', names: ({ label }) => label }))),
  },
  run(turn, { offer, dice: { label: _label, ...pool } }) {
    const { state } = turn;
    const gone = 'That roll has been made, or begun afresh. Use /roll again.';
    const { holder, note, vs, modifier, secret } = takeOffer(state.notedRisks, offer, gone);
    const attempt = { roller: controlled(turn, holder), vs: sheetById(state, vs ?? ''), modifier, secret, ...pool };
    return rollView(turn, 'risk', attempt, note);
  },
});

export const rollCommands: GameCommand<State>[] = [rollCommand, poolCommand];
