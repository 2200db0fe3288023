import type { GameCommand } from '../../../core/command.ts';
import { fold, pick } from '../../../core/names.ts';
import { integer, optional, suggesting, text, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId, removeWhere } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import { list } from '../../../core/words.ts';
import { crewOf, requireCrew } from '../../../table/crew.ts';
import { offerOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round } from '../../../table/rounds.ts';
import { boardView } from '../board.ts';
import { enlist, readContenders } from '../contenders.ts';
import { USUAL_NPC_DICE } from '../exchanges.ts';
import { SIDES } from '../rules.ts';
import { type Character, type Contender, command, MOST, type State, type Struggle } from '../state.ts';
import {
  addMove,
  BOARD,
  contenderFor,
  contenderName,
  hasBegun,
  hasMoved,
  moveFor,
  requireStruggle,
} from '../struggle.ts';
import { latestRoll } from '../tests.ts';
import { pickedOption, rollerOf, rollerOption } from './options.ts';
import { prepareView } from './prepare.ts';
import { rollerOfRoll } from './roll.ts';
import { announce, inStruggle, namesOption, poolsOption, SIDE_WORDS } from './struggle-options.ts';

function npcsGoFirst(typed: string | undefined, opponents: readonly string[]): boolean {
  if (typed === undefined) return false;
  const words = {
    crew: [...SIDE_WORDS.crew, 'no', 'false'],
    opposition: [...SIDE_WORDS.opposition, 'yes', 'true', ...opponents],
  };
  return pick(typed, SIDES, { noun: 'side', names: (side) => words[side] }) === 'opposition';
}

const start = command({
  path: 'struggle start',
  about: 'Start a contest of any kind between two sides, with a board',
  details: ['The whole crew takes part. An opponent is a character, or any name with a pool of dice.'],
  options: {
    goal: text('What the crew is trying to do'),
    opponent: namesOption('Who stands in the way, separated by commas'),
    dice: poolsOption(`Each NPC's pool, such as 8 or 8, 4; ${USUAL_NPC_DICE} or its best skill unless given`),
    first: optional(
      suggesting(text('Who acts first: players, unless you say opposition'), () => ['players', 'opposition']),
    ),
    exchanges: withDefault(integer('How many times each side acts, if not once', 1, MOST.exchanges), 1),
  },
  run(turn, { goal, opponent, dice, first, exchanges }) {
    const { state } = turn;
    requireCrew(turn);
    if (state.struggle)
      refuse('A Struggle is already on. A GM can /struggle add to it or /struggle end it.', [[BOARD]]);
    const opponents = readContenders(turn, opponent ?? (dice.length > 0 ? 'Opponent' : ''), 'opposition', dice);
    const names = opponents.map((contender) => contenderName(state, contender));
    const struggle: Struggle = {
      id: turn.newId(),
      goal,
      npcsFirst: npcsGoFirst(first, names),
      exchange: 1,
      exchanges,
      contenders: crewOf(state)
        .slice(0, MOST.contenders)
        .map(({ id }) => ({ character: id, side: 'crew', moves: [] })),
    };
    for (const contender of opponents) enlist(state, struggle, contender);
    state.struggle = struggle;
    removeWhere(state.setbacks);
    const repeated = state.defeat !== undefined && fold(state.defeat.goal) === fold(goal);
    const warning = [
      bold('Warning:'),
      ' the crew has just lost this Struggle, and cannot usually try it again at once. Look for another angle.',
    ];
    const opening = `A Struggle begins${names.length > 0 ? ` against ${list(names)}` : ''}.`;
    const view = announce(turn, struggle, opening, ...(repeated ? [warning] : []));
    return { ...view, log: `${view.log}\nGoal: ${goal}`, notable: true };
  },
});

const show = command({
  path: 'struggle show',
  about: 'Show the board',
  options: {},
  run: (turn) => boardView(turn, requireStruggle(turn.state), new Report()),
});

function idleContender(struggle: Struggle, { id, name }: Character): Contender {
  const contender =
    contenderFor(struggle, id) ?? refuse(`${name} is not in this Struggle. A GM can /struggle add them.`);
  return hasMoved(struggle, contender)
    ? refuse(`${name} has already acted in this exchange. A reroll is still open: /roll what:reroll`)
    : contender;
}

const move = command({
  path: 'struggle move',
  about: 'Choose the skill for your move',
  unlisted: true,
  options: { as: rollerOption, round, with: pickedOption },
  run: (turn, { as: character, round, with: picked }) =>
    inStruggle(turn, round, (struggle) => {
      idleContender(struggle, character);
      return prepareView(turn.state, character, picked, { path: 'struggle move', args: { as: character.id, round } });
    }),
});

const pass = command({
  path: 'struggle pass',
  about: 'Let this exchange go by without rolling',
  options: { as: rollerOption, round },
  run: (turn, { as: character, round }) =>
    inStruggle(turn, round, (struggle) => {
      addMove(struggle, idleContender(struggle, character), []);
      return announce(turn, struggle, `${character.name} passes.`);
    }),
});

const withdraw = command({
  path: 'struggle withdraw',
  about: 'Take your latest roll back out of the Struggle, if it was for something else',
  options: { as: optional(rollerOption), offer: optional(offerOption) },
  run(turn, { offer }) {
    const { state } = turn;
    const struggle = requireStruggle(state);
    const id = offer ?? latestRoll(state, rollerOf(turn).id)?.id ?? '';
    const roll = isSheetId(id) ? state.rolls[id] : undefined;
    const counted = roll && moveFor(state, roll);
    if (!roll || !counted)
      refuse('That roll does not count toward this Struggle, or a newer one has replaced it. A GM can /undo it.');
    const roller = rollerOfRoll(turn, roll);
    const contender = contenderFor(struggle, roller.id) as Contender;
    if (counted.exchange === struggle.exchange - 1 && !hasBegun(struggle)) struggle.exchange--;
    contender.moves = contender.moves.filter(({ test }) => test !== roll.test);
    roll.inStruggle = false;
    const report = new Report();
    report.tell(`${roller.name}'s ${roll.pool.name} roll is taken out of the Struggle.`);
    return boardView(turn, struggle, report);
  },
});

export const struggleCommands: GameCommand<State>[] = [start, show, move, pass, withdraw];
