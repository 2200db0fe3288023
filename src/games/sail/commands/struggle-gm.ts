import type { GameCommand } from '../../../core/command.ts';
import { splitList } from '../../../core/names.ts';
import { optional } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { noteLines } from '../../../table/cards.ts';
import { noteOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round } from '../../../table/rounds.ts';
import { boardView } from '../board.ts';
import { enlist, findContender, readContenders } from '../contenders.ts';
import { followOrders, moveOn, nextExchange, npcDice, rollNpc } from '../exchanges.ts';
import { command, type State } from '../state.ts';
import { addMove, BOARD, contenderName, hasMoved, idleNpcs, requireStruggle } from '../struggle.ts';
import { announce, contenderOption, inStruggle, namesOption, poolsOption } from './struggle-options.ts';

const add = command({
  path: 'struggle add',
  about: 'GM: bring someone in, on either side',
  gmOnly: true,
  options: {
    opponent: namesOption('Who joins the opposition, separated by commas'),
    who: namesOption("Who joins the crew's side, separated by commas"),
    dice: poolsOption("Each NPC's pool"),
  },
  run(turn, { opponent, who, dice }) {
    const { state } = turn;
    const struggle = requireStruggle(state);
    const joining = [
      ...readContenders(turn, opponent ?? '', 'opposition', opponent ? dice : []),
      ...readContenders(turn, who ?? '', 'crew', who ? dice : []),
    ];
    if (joining.length === 0) refuse("Name someone with opponent, or with who for the crew's side.");
    for (const contender of joining) enlist(state, struggle, contender);
    return announce(
      turn,
      struggle,
      ...joining.map((contender) => `${contenderName(state, contender)} joins the ${contender.side}.`),
    );
  },
});

const remove = command({
  path: 'struggle remove',
  about: 'GM: take someone out, with all that they rolled',
  gmOnly: true,
  options: { who: contenderOption('Who leaves') },
  run(turn, { who }) {
    const struggle = requireStruggle(turn.state);
    const leaving = findContender(turn.state, struggle.contenders, who, 'one in this Struggle');
    struggle.contenders = struggle.contenders.filter((contender) => contender !== leaving);
    return announce(turn, struggle, `${contenderName(turn.state, leaving)} leaves the Struggle.`);
  },
});

const skip = command({
  path: 'struggle skip',
  about: "GM: skip someone's move in this exchange",
  gmOnly: true,
  options: { who: contenderOption('Who is skipped') },
  run(turn, { who }) {
    const struggle = requireStruggle(turn.state);
    const idle = struggle.contenders.filter((contender) => !hasMoved(struggle, contender));
    const skipped = findContender(turn.state, idle, who, 'one who has yet to act');
    addMove(struggle, skipped, []);
    return announce(turn, struggle, `${contenderName(turn.state, skipped)} is skipped.`);
  },
});

const npc = command({
  path: 'struggle npc',
  about: 'GM: roll for the NPCs; unless named, all who have not acted',
  gmOnly: true,
  options: {
    opponent: optional(contenderOption('Which NPCs, separated by commas')),
    dice: poolsOption('Another pool, for this roll only'),
    note: noteOption,
    round,
  },
  run: (turn, { opponent, dice, note, round }) =>
    inStruggle(turn, round, (struggle) => {
      const { state } = turn;
      const idle = idleNpcs(state, struggle);
      if (idle.length === 0)
        refuse('No NPC has yet to act in this exchange. Use /struggle add, /struggle go or /struggle end.', [[BOARD]]);
      const named =
        opponent && splitList(opponent).map((name) => findContender(state, idle, name, 'NPC who has yet to act'));
      const report = new Report();
      report.tell(...noteLines(note));
      for (const [index, roller] of [...new Set(named || idle)].entries())
        rollNpc(turn, struggle, roller, dice[index] ?? dice[0] ?? npcDice(state, roller), report);
      moveOn(turn, report);
      return boardView(turn, struggle, report);
    }),
});

const go = command({
  path: 'struggle go',
  about: 'GM: begin another exchange without waiting',
  gmOnly: true,
  options: { round },
  run: (turn, { round }) =>
    inStruggle(turn, round, (struggle) => {
      const report = new Report();
      followOrders(turn, struggle, report);
      nextExchange(struggle, report);
      moveOn(turn, report);
      return boardView(turn, struggle, report);
    }),
});

export const gmStruggleCommands: GameCommand<State>[] = [add, remove, skip, npc, go];
