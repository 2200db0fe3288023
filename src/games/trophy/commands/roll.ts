import type { GameCommand } from '../../../core/command.ts';
import { refuse } from '../../../core/refusal.ts';
import { noteLines } from '../../../table/cards.ts';
import { noteOption, secretOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundKey } from '../../../table/rounds.ts';
import { type Attempt, type Roll, type Rolled, rollButton, rollTitle } from '../rolls/attempt.ts';
import { rollContest } from '../rolls/contest.ts';
import { rollHunt, rollRuin } from '../rolls/hunt.ts';
import { rollCombat } from '../rolls/melee.ts';
import { rollRisk } from '../rolls/risk.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { type Character, command, type State, type TrophyTurn } from '../state.ts';
import { attemptFrom, poolOptions, refuseUnused } from './options.ts';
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

export const rollCommand: GameCommand<State> = command({
  path: 'roll',
  about: 'Make a Risk, Hunt, Combat, Contest or Ruin Roll',
  details: [
    'A Risk Roll has a light die for a skill or equipment, one for a bargain, and dark:1 if you risk mind or body.',
    'Combat is on foot: give its Endurance as target, or an NPC as vs. Ships fight through /fight.',
    'After a roll, what can also be push, armour, retreat, loot or goal, which do as the buttons do.',
  ],
  options: {
    what: whatOption('The roll, or a skill for a Risk Roll', false),
    ...poolOptions,
    note: noteOption,
    secret: secretOption,
  },
  run(turn, { what, note, secret: asked, ...rest }) {
    const roller = rest.as;
    if ('post' in what) return refuseShipAction(turn.state, what.post, roller);
    if ('step' in what) {
      refuseUnused(what.value, what.step.takes ?? [], { ...rest, note, secret: asked || undefined });
      return what.step.take(turn, roller, rest.vs?.id);
    }
    const { roll } = what;
    // Every die of a hidden character would tell something of their sheet.
    const secret = asked || roller.hidden;
    const attempt = { secret, ...attemptFrom(turn, roll, rest, what.skill) };
    requireNotLost(roller);
    const report = new Report();
    const rolled = ROLLERS[roll](turn, attempt, report);
    report.tell(...noteLines(note));
    if (roll === 'risk' || roll === 'hunt') report.offer(rollButton('Roll again', roll, attempt));
    return rolledView(turn, report, { title: rollTitle(roll, attempt), roller, secret }, rolled);
  },
});
