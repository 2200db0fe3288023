import type { GameCommand } from '../../../core/command.ts';
import { splitList } from '../../../core/names.ts';
import { completeList, optional, text, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { removeWhere } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { list } from '../../../core/words.ts';
import { PARTY, undoButton } from '../../../table/cards.ts';
import { crewShip, isCharacter, requireCrew } from '../../../table/crew.ts';
import { characterOrShipOption, findSheet, suggestSheets } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round, roundKey, staleRound } from '../../../table/rounds.ts';
import {
  awaited,
  boardCard,
  crewIn,
  enemiesIn,
  lapseGifts,
  moveOn,
  nextRound,
  requireFight,
  takesPart,
  takeTurn,
} from '../fight.ts';
import { requireStanding, skillsOf } from '../fighters.ts';
import { isDown, SKILLS } from '../rules.ts';
import { command, type Fight, type Fighter, type State, type SublightTurn } from '../state.ts';
import { helpView } from './help.ts';
import { opponentOption, rollerOption, skillOption, targetOption } from './options.ts';
import { rollView } from './roll.ts';

const fighter = characterOrShipOption<State>('The character or ship', { offerNpc: true });

/** Runs a move in the current fight. A button from an earlier round gets the current board instead. */
function inFight(turn: SublightTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  const fight = requireFight(turn.state);
  if (pressedIn === undefined || pressedIn === roundKey(fight)) return move(fight);
  return staleRound(boardCard(turn.state, fight));
}

/** A move made on the board also brings that board up to date. */
function onBoard(turn: SublightTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  return inFight(turn, pressedIn, (fight) => {
    const view = move(fight);
    return pressedIn && view.public ? { ...view, pressed: boardCard(turn.state, fight) } : view;
  });
}

/** The board, under what has just happened. */
function boardView(turn: SublightTurn, fight: Fight, report: Report): View {
  const board = boardCard(turn.state, fight);
  const view = report.view(turn);
  const told = report.card();
  return {
    ...view,
    public: { ...board, lines: [...told.lines, ...board.lines], rows: [...(board.rows ?? []), ...(told.rows ?? [])] },
  };
}

function announce(turn: SublightTurn, fight: Fight, line: string): View {
  const report = new Report();
  report.tell(line);
  moveOn(turn, report);
  return boardView(turn, fight, report);
}

const start = command({
  path: 'fight start',
  about: 'Start a fight, with a board that shows who has not acted',
  options: {
    enemy: optional({
      ...text('The enemies, separated by commas'),
      suggest: (turn: SublightTurn, typed: string) =>
        completeList(typed, (last) => suggestSheets(turn, ['characters', 'ships'], last)),
    }),
  },
  run(turn, { enemy }) {
    requireCrew(turn);
    if (turn.state.fight)
      refuse('A fight is already on. A GM can /fight add to it or /fight end it.', [
        [{ label: 'Board', path: 'fight show' }],
      ]);
    const enemies = splitList(enemy ?? '').map((name) =>
      findSheet(turn, ['characters', 'ships'], name, { offerNpc: true }),
    );
    const fight = {
      id: turn.newId(),
      round: 1,
      enemies: [...new Set(enemies.map(({ id }) => id))],
      absent: [],
      acted: [],
    };
    turn.state.fight = fight;
    const against = enemies.length > 0 ? ` against ${list(enemies.map(({ name }) => name))}` : '';
    return { ...announce(turn, fight, `A fight begins${against}. Whoever speaks first goes first.`), notable: true };
  },
});

/** Whom an action is plainly meant for, when nobody is named. */
function obviousTarget(state: State, fight: Fight, actor: Fighter, action: string): Fighter | undefined {
  const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);
  if (action === 'Heal')
    return state.characters[only(crewIn(state, fight).filter(({ bleeding }) => bleeding))?.id ?? ''];
  if (action !== 'Fight' || fight.enemies.includes(actor.id)) return undefined;
  const standing = enemiesIn(state, fight).filter((enemy) => !isDown(enemy));
  if (standing.length > 1)
    refuse(
      `Say whom to attack with vs: ${list(
        standing.map(({ name }) => name),
        'or',
      )}.`,
    );
  return standing[0];
}

const act = command({
  path: 'fight act',
  about: 'Take your turn: roll a skill, Help or pass. A plain /roll or /help counts too',
  options: {
    action: word('A skill, Help or Pass', 'action', [...SKILLS, 'Help', 'Pass']),
    vs: opponentOption,
    with: optional(skillOption('The skill that you Help with')),
    target: targetOption,
    as: rollerOption,
    round,
  },
  run: (turn, { action, vs, with: using, target, as: actor, round }) =>
    onBoard(turn, round, (fight) => {
      if (using && action !== 'Help') refuse('The with option is for Help. Leave it out.');
      if (action === 'Help') {
        if (!isCharacter(actor) || (vs && !isCharacter(vs))) refuse('Help is between characters, not ships.');
        return helpView(turn, { helper: actor, receiver: vs, using, skill: undefined, note: undefined });
      }
      if (action !== 'Pass')
        return rollView(turn, {
          roller: actor,
          skill: action,
          target,
          vs: vs ?? obviousTarget(turn.state, fight, actor, action),
        });
      requireStanding(actor);
      const report = new Report();
      report.tell(`${actor.name} passes.`);
      takeTurn(turn, actor, report);
      return report.view(turn);
    }),
});

const enemy = command({
  path: 'fight enemy',
  about: 'GM: an enemy attacks; unless named, the next that has not acted',
  gmOnly: true,
  options: { enemy: optional(fighter), vs: opponentOption, target: targetOption, round },
  run: (turn, { enemy, vs, target, round }) =>
    onBoard(turn, round, (fight) => {
      const { state } = turn;
      const armed = enemiesIn(state, fight).filter((foe) => !isDown(foe) && skillsOf(foe).Fight > 0);
      const roller =
        enemy ??
        armed.find(({ id }) => !fight.acted.includes(id)) ??
        armed[0] ??
        refuse('No enemy can attack. Add one with /fight add.');
      const marks = crewIn(state, fight).filter((character) => !isDown(character));
      const mark =
        vs ??
        (isCharacter(roller) ? undefined : crewShip(state)) ??
        (marks.length === 1 ? state.characters[marks[0]?.id ?? ''] : undefined);
      if (mark) return rollView(turn, { roller, skill: 'Fight', target, vs: mark });
      if (marks.length === 0) refuse('None of the crew is standing. Name a victim with vs, or end the fight.');
      const buttons = marks.map(({ id, name }) => ({
        label: name,
        path: 'fight enemy',
        args: { enemy: roller.id, vs: id, target, round: roundKey(fight) },
      }));
      return { private: { lines: [`Whom does ${roller.name} attack?`], rows: [buttons] } };
    }),
});

const show = command({
  path: 'fight show',
  about: 'Show the board',
  options: {},
  run: ({ state }) => ({ public: boardCard(state, requireFight(state)) }),
});

const add = command({
  path: 'fight add',
  about: 'GM: bring an enemy, or one of the crew who sat out, into the fight',
  gmOnly: true,
  options: { enemy: fighter },
  run(turn, { enemy }) {
    const fight = requireFight(turn.state);
    if (takesPart(turn.state, fight, enemy.id)) refuse(`${enemy.name} is in the fight already.`);
    if (enemy.npc) fight.enemies.push(enemy.id);
    else if (isCharacter(enemy)) fight.absent = fight.absent.filter((id) => id !== enemy.id);
    else refuse(`${enemy.name} fights through its crew, so it need not be added.`);
    return announce(turn, fight, `${enemy.name} joins the fight.`);
  },
});

const remove = command({
  path: 'fight remove',
  about: 'GM: take an enemy, or one of the crew, out of the fight',
  gmOnly: true,
  options: { enemy: fighter },
  run(turn, { enemy }) {
    const fight = requireFight(turn.state);
    if (!takesPart(turn.state, fight, enemy.id)) refuse(`${enemy.name} is not in the fight. /fight show lists who is.`);
    fight.enemies = fight.enemies.filter((id) => id !== enemy.id);
    if (!enemy.npc) fight.absent.push(enemy.id);
    return announce(turn, fight, `${enemy.name} leaves the fight.`);
  },
});

const skip = command({
  path: 'fight skip',
  about: "GM: skip someone's turn this round",
  gmOnly: true,
  options: { who: characterOrShipOption<State>('Who is skipped') },
  run(turn, { who }) {
    const fight = requireFight(turn.state);
    if (!awaited(turn.state, fight).some(({ id }) => id === who.id))
      refuse(`The fight is not waiting for ${who.name}. /fight show says who it is waiting for.`);
    fight.acted.push(who.id);
    return announce(turn, fight, `${who.name} is skipped.`);
  },
});

const go = command({
  path: 'fight go',
  about: 'GM: begin the next round without waiting',
  gmOnly: true,
  options: { round },
  run: (turn, { round }) =>
    inFight(turn, round, (fight) => {
      const report = new Report();
      nextRound(turn, fight, report);
      return boardView(turn, fight, report);
    }),
});

const end = command({
  path: 'fight end',
  about: 'GM: end the fight',
  gmOnly: true,
  options: { round },
  run: (turn, { round }) =>
    inFight(turn, round, (fight) => {
      const { state } = turn;
      state.fight = undefined;
      removeWhere(state.returnShots);
      const lines = [`It ends in round ${fight.round}.`, ...lapseGifts(state)];
      return {
        public: {
          title: 'The fight is over',
          lines,
          rows: [[PARTY, { label: 'GM: rest', path: 'session rest' }, undoButton(turn)]],
        },
        notable: true,
      };
    }),
});

export const fightCommands: GameCommand<State>[] = [start, act, show, add, remove, go, skip, enemy, end];
