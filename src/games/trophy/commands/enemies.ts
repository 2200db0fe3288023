import type { GameCommand, Option } from '../../../core/command.ts';
import { cleanName, findNamed, fold, narrow, pick, splitList } from '../../../core/names.ts';
import { completeList, flag, integer, optional, text, withDefault, yesOrNo } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, isSheetId, scan } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { list } from '../../../core/words.ts';
import { rollOne } from '../../../dice/dice.ts';
import { crewOf, requireFreeName, requireGm } from '../../../table/crew.ts';
import { Report } from '../../../table/report.ts';
import { BOARD, roundOption } from '../../../table/rounds.ts';
import { fightView, hiddenCard } from '../fight/board.ts';
import { clearWrecks, closeBooks } from '../fight/ending.ts';
import { announce, inFight } from '../fight/flow.ts';
import { enemyFires } from '../fight/gunnery.ts';
import { dropFromFight } from '../fight/release.ts';
import { crewIn, enemiesIn, gunsOf, requireFight, standingIn } from '../fight/roster.ts';
import { MOST_DICE } from '../rules.ts';
import { stockShip } from '../sheets/ship.ts';
import { USUAL_ENDURANCE, USUAL_ESCAPE } from '../ship-rules.ts';
import { command, type Enemy, type Fight, isEnemy, type State, type TrophyTurn } from '../state.ts';
import { enduranceOption, gunsOption, ownShip } from './options.ts';

const MOST_ENEMIES = 20;
const MOST_SEGMENTS = 20;

interface Numbers {
  endurance: number | undefined;
  guns: number | undefined;
  hidden: boolean | undefined;
}

const numberOptions = {
  endurance: optional(enduranceOption),
  guns: optional(gunsOption),
  hidden: optional(yesOrNo('GM: keep its numbers from the players')),
};

const namesOption = (
  about: string,
  offered: (state: State) => readonly { name: string }[],
): Option<TrophyTurn, string> => ({
  ...text(about),
  suggest: (turn, typed) =>
    completeList(typed, (last) =>
      narrow(last, offered(turn.state), ({ name }) => name).map(({ name }) => ({ value: name })),
    ),
});

const gmShips = (state: State): readonly { name: string }[] => scan(state.ships).filter(isEnemy);
const inPlay = (state: State): readonly { id: string; name: string }[] =>
  state.fight ? [...enemiesIn(state, state.fight), ...crewIn(state, state.fight)] : [];

/** The GM's ship of that name, or a new one that lasts for this fight. */
function enemyCalled(turn: TrophyTurn, typed: string, { endurance, guns, hidden }: Numbers): Enemy {
  const { state } = turn;
  const known = scan(state.ships).find(({ id, name, npc }) => npc && (id === typed || fold(name) === fold(typed)));
  if (hidden !== undefined || (known && (endurance ?? guns) !== undefined))
    requireGm(turn, "set or hide the numbers of a GM's ship");
  if (!known && isSheetId(typed)) refuse('That ship is gone. Name another with /fight start.');
  if (!known) requireFreeName(state, typed);
  const foe = { endurance: USUAL_ENDURANCE, worn: 0, guns: 0, passing: true };
  const { id } =
    known ??
    insert(state.ships, { id: turn.newId(), name: cleanName(typed), npc: true, hidden: false, ...stockShip(), foe });
  const enemy = state.ships[id] as Enemy;
  if (endurance !== undefined) Object.assign(enemy.foe, { endurance, worn: 0 });
  enemy.foe.guns = guns ?? enemy.foe.guns;
  enemy.hidden = hidden ?? enemy.hidden;
  turn.involve(id);
  return enemy;
}

/** A beaten or passing enemy comes back fresh. One that is there already only takes the new numbers. */
function bringIn(turn: TrophyTurn, fight: Fight, typed: string, numbers: Numbers): string {
  const enemy = enemyCalled(turn, typed, numbers);
  if (fight.enemies.some(({ ship }) => ship === enemy.id)) return `${enemy.name} is changed.`;
  if (fight.enemies.length >= MOST_ENEMIES)
    refuse(`A fight holds ${MOST_ENEMIES} enemies at most. Use /fight remove first.`);
  if (enemy.foe.passing || enemy.foe.fate) Object.assign(enemy.foe, { worn: 0, fate: undefined });
  fight.enemies.push({ ship: enemy.id, since: fight.round });
  return `${enemy.name} joins the fight.`;
}

const withHidden = (turn: TrophyTurn, fight: Fight, view: View): View => ({
  ...view,
  private: view.private ?? hiddenCard(turn, fight),
});

const start = command({
  path: 'fight start',
  about: 'Start a ship fight on a board',
  options: {
    enemy: optional(namesOption("A GM's ship or a new name; several with commas", gmShips)),
    endurance: numberOptions.endurance,
    guns: numberOptions.guns,
    escape: withDefault(
      integer(`Segments of the Fly Away clock; ${USUAL_ESCAPE} unless given`, 1, MOST_SEGMENTS),
      USUAL_ESCAPE,
    ),
    hidden: numberOptions.hidden,
    ship: ownShip,
  },
  run(turn, { enemy, escape: segments, ship, ...numbers }) {
    const { state } = turn;
    if (state.fight) refuse('A fight is already on. A GM can /fight add to it or /fight end it.', [[BOARD]]);
    if (ship.npc) refuse(`${ship.name} is the GM's. Name it as the enemy, and leave out ship.`);
    const fight: Fight = {
      id: turn.newId(),
      round: 1,
      ship: ship.id,
      weakPoint: 1,
      enemies: [],
      flyAway: { most: segments, marked: 0 },
      absent: [],
      picks: [],
      order: [],
      rolling: false,
      evasion: { dice: 0, dodges: 0 },
      volleys: [],
    };
    const names = splitList(enemy ?? '');
    for (const name of names.length > 0 ? names : ['Enemy ship']) bringIn(turn, fight, name, numbers);
    fight.weakPoint = rollOne(turn.dice, 6);
    state.fight = fight;
    closeBooks(state);
    clearWrecks(state);
    const against = list(enemiesIn(state, fight).map(({ name }) => name));
    const view = announce(turn, `${ship.name} fights ${against}, and rolls Weak Point ${fight.weakPoint}.`);
    return { ...withHidden(turn, fight, view), notable: true };
  },
});

const add = command({
  path: 'fight add',
  about: "GM: bring in an enemy or one of the crew, or change an enemy's numbers",
  gmOnly: true,
  options: { enemy: namesOption("A GM's ship, a new name, or one of the crew who sat out", gmShips), ...numberOptions },
  run(turn, { enemy, ...numbers }) {
    const fight = requireFight(turn.state);
    const lines = splitList(enemy).map((typed) => {
      const member = findNamed(crewOf(turn.state), typed);
      if (!member) return bringIn(turn, fight, typed, numbers);
      if (!fight.absent.includes(member.id)) refuse(`${member.name} is in the fight already.`);
      fight.absent = fight.absent.filter((id) => id !== member.id);
      return `${member.name} joins the fight.`;
    });
    return withHidden(turn, fight, announce(turn, lines.join(' ') || refuse('Name the enemy to add.')));
  },
});

const remove = command({
  path: 'fight remove',
  about: 'GM: take an enemy, or one of the crew, out of the fight',
  gmOnly: true,
  options: { enemy: namesOption('Who leaves', inPlay) },
  run(turn, { enemy }) {
    const { state } = turn;
    const fight = requireFight(state);
    const { id, name } = pick(enemy, inPlay(state), {
      noun: 'ship or crew member in the fight',
      names: (each) => each.name,
    });
    dropFromFight(fight, id);
    if (state.characters[id]) fight.absent.push(id);
    return announce(turn, `${name} leaves the fight.`);
  },
});

const fire = command({
  path: 'fight enemy',
  about: 'GM: an enemy fires dark dice at the Weak Point',
  details: [
    'It fires at once. With later:True it fires when the round ends, after the crew has had its chance to evade.',
  ],
  gmOnly: true,
  options: {
    enemy: optional(
      namesOption('The enemy, if not the first', (state) => (state.fight ? standingIn(state, state.fight) : [])),
    ),
    dark: optional(integer('Dark dice: its guns, or 1, unless given', 1, MOST_DICE)),
    later: flag('Fire at the end of this round'),
    round: roundOption,
  },
  run: (turn, { enemy: named, dark, later, round }) =>
    inFight(turn, round, (fight) => {
      const standing = standingIn(turn.state, fight);
      // The board's one button stands for every enemy.
      if (round !== undefined && !named && standing.length > 1) {
        const choices = standing.map(({ name }) => ({ label: name, value: name }));
        const menu = { path: 'fight enemy', args: { round }, fills: 'enemy', placeholder: 'Who fires…', choices };
        return { private: { lines: ['Which enemy fires?'], rows: [menu] } };
      }
      const enemy = named
        ? pick(named, standing, { noun: 'enemy that can fire', names: ({ name }) => name })
        : (standing[0] ?? refuse('No enemy can fire. Add one with /fight add.'));
      const dice = dark ?? Math.max(1, gunsOf(fight, enemy));
      if (later) {
        fight.volleys = [...fight.volleys.filter(({ ship }) => ship !== enemy.id), { ship: enemy.id, dice }];
        return announce(turn, `${enemy.name} will fire at the end of the round.`);
      }
      const report = new Report();
      enemyFires(turn, fight, enemy, dice, report);
      return fightView(turn, report);
    }),
});

export const enemyCommands: GameCommand<State>[] = [start, add, remove, fire];
