import type { GameCommand } from '../../../core/command.ts';
import { splitList } from '../../../core/names.ts';
import { completeList, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { removeWhere } from '../../../core/sheets.ts';
import { list } from '../../../core/words.ts';
import { PARTY, undoButton } from '../../../table/cards.ts';
import { isCharacter, requireCrew } from '../../../table/crew.ts';
import { characterOrShipOption, findSheet, suggestSheets } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round } from '../../../table/rounds.ts';
import { awaited, boardCard, crewIn, lapseGifts, nextRound, requireFight, takesPart } from '../fight.ts';
import { tellWounds } from '../rolls.ts';
import { command, type State, type SublightTurn } from '../state.ts';
import { announce, boardView, inFight } from './board.ts';
import { fighterOption } from './options.ts';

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
  options: { enemy: fighterOption },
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
  options: { enemy: fighterOption },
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
      const report = new Report();
      report.tell(`It ends in round ${fight.round}.`, ...lapseGifts(state));
      for (const character of crewIn(state, fight)) if (character.bleeding) tellWounds(report, character);
      state.fight = undefined;
      removeWhere(state.returnShots);
      const rows = [[PARTY, { label: 'GM: rest', path: 'session rest' }, undoButton(turn)]];
      return { ...report.view(turn, { title: 'The fight is over', rows }), notable: true };
    }),
});

export const fightCommands: GameCommand<State>[] = [start, show, add, remove, go, skip, end];
