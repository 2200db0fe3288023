import { type GameCommand, readOption } from '../../../core/command.ts';
import { cleanName, fold, matches, pick } from '../../../core/names.ts';
import { integer, oneOf, optional, suggesting, text, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { removeWhere } from '../../../core/sheets.ts';
import { dotted, list } from '../../../core/words.ts';
import { shipChanged, undoButton } from '../../../table/cards.ts';
import { requireGm } from '../../../table/crew.ts';
import { amountHeld, spendItem } from '../../../table/items/state.ts';
import type { Boxes } from '../rules.ts';
import { MOST_OF_EACH } from '../rules.ts';
import { shipStatus } from '../sheets/ship.ts';
import { CONDITIONS, REPAIR_COST } from '../ship-rules.ts';
import { CRED, command, PROJECTS, type Project, type Ship, type State, type TrophyTurn } from '../state.ts';
import { boxesOf, clearConditions, type Part, partNames, SHIP_PARTS } from './harm.ts';
import { ownShip } from './options.ts';

const MOST_COST = 1_000_000;

const PROJECT_NAMES: Readonly<Record<Project, readonly string[]>> = {
  armour: ['armour'],
  weapon: ['weapon', 'weapons', 'gun'],
  'heavy weapon': ['heavy weapon', 'heavy'],
  'Supply box': ['Supply box', 'supply', 'supplies', 'supply boxes'],
};

const projectNames = (project: Project): readonly string[] => PROJECT_NAMES[project];
const levelOption = withDefault(integer('How many', 1, MOST_OF_EACH), 1);
const costOption = integer('The price in Cred', 0, MOST_COST);

function requireDocked({ fight }: State, ship: Ship): void {
  if (ship.npc) refuse(`${ship.name} has only Endurance and guns. Set them with /ship edit, or use /heal.`);
  if (fight?.ship === ship.id)
    refuse('Station work waits until the fight is over. In a fight, use /fight act action:Repair.');
}

function pay(state: State, cost: number): string {
  const held = amountHeld(state, null, CRED);
  spendItem(
    state,
    null,
    CRED,
    cost,
    `That costs ${cost} ${CRED}, and the crew has ${held}. Add what it earns with /item add name:${CRED}.`,
  );
  return `Paid ${cost} ${CRED}; ${held - cost} left.`;
}

/** `weapon: Railgun` and `heavy weapon Railgun` name the weapon too. */
function readProject(typed: string): { project: Project; name?: string } {
  const [, kind = '', name = ''] = /^(heavy weapon|weapon|heavy(?! weapon))[\s:]+(.+)$/is.exec(typed) ?? [];
  const advice = 'A weapon can have a name, as in weapon: Railgun.';
  const project = pick(kind || typed, PROJECTS, { noun: 'Station project', names: projectNames, advice });
  return name ? { project, name: cleanName(name) } : { project };
}

function boxesFor(ship: Ship, project: Project | undefined): Boxes | undefined {
  return boxesOf(ship, project === 'armour' ? 'Armour' : project === 'Supply box' ? 'Supply' : undefined);
}

const add = command({
  path: 'ship add',
  about: 'A Station project: armour, a weapon or a Supply box, paid in Cred',
  details: ['It costs what the GM has set with /ship price. A GM can give a cost here instead.'],
  options: {
    what: suggesting(
      text('armour, Supply box, weapon or heavy weapon; name one as in weapon: Railgun', 100),
      () => PROJECTS,
    ),
    level: levelOption,
    cost: optional(costOption),
    ship: ownShip,
  },
  run(turn, { what, level, cost, ship }) {
    const { state, actor } = turn;
    const { project, name } = readProject(what);
    requireDocked(state, ship);
    if (cost !== undefined) requireGm(turn, 'price a project');
    const price = cost ?? state.prices[project];
    if (price === undefined && !actor.isGm)
      refuse(`The GM has not priced that project. They can with /ship price what:${project}.`);
    const boxes = boxesFor(ship, project);
    if ((boxes?.most ?? ship.weapons.length) + level > MOST_OF_EACH)
      refuse(`A ship holds ${MOST_OF_EACH} of those at most.`);
    const paid = price === undefined ? 'It has no price, so nothing was paid.' : pay(state, price * level);
    if (boxes) boxes.most += level;
    for (let fitted = 0; !boxes && fitted < level; fitted++)
      ship.weapons.push({ name: name ?? `Gun ${ship.weapons.length + 1}`, heavy: project === 'heavy weapon' });
    const gained = `${project}${name ? `, ${name}` : ''}${level > 1 ? ` ×${level}` : ''}`;
    return shipChanged(
      turn,
      ship,
      `${ship.name} gains: ${gained}. ${paid}`,
      dotted(shipStatus(ship)[0], `Weapons ${ship.weapons.length}`),
    );
  },
});

const remove = command({
  path: 'ship remove',
  about: 'Take armour, a weapon or a Supply box off a ship',
  options: {
    what: suggesting(text('What goes', 100), (turn: TrophyTurn) => [
      'armour',
      'Supply box',
      ...readOption(ownShip, turn.typed.ship, turn).weapons.map(({ name }) => name),
    ]),
    level: levelOption,
    ship: ownShip,
  },
  run(turn, { what, level, ship }) {
    requireDocked(turn.state, ship);
    const named = ship.weapons.some(({ name }) => fold(name) === fold(what));
    const [project] = named ? [] : matches(what, PROJECTS, projectNames);
    const boxes = boxesFor(ship, project);
    const weapons = project
      ? ship.weapons.filter(({ heavy }) => heavy || project === 'weapon')
      : matches(what, ship.weapons, ({ name }) => name);
    const held = boxes?.most ?? weapons.length;
    if (held < level) refuse(`${ship.name} has ${held} of those. /ship show lists what it has.`);
    if (boxes) Object.assign(boxes, { most: held - level, marked: Math.max(0, boxes.marked - level) });
    else ship.weapons = ship.weapons.filter((weapon) => !weapons.slice(-level).includes(weapon));
    const lost = boxes
      ? `${project}${level > 1 ? ` ×${level}` : ''}`
      : list(weapons.slice(-level).map(({ name }) => name));
    return shipChanged(turn, ship, `${ship.name} loses: ${lost}.`, shipStatus(ship)[0] ?? '');
  },
});

const price = command({
  path: 'ship price',
  about: 'GM: set the price of a Station project',
  gmOnly: true,
  options: {
    what: oneOf({ about: 'The project', noun: 'Station project', items: () => PROJECTS, names: projectNames }),
    cost: costOption,
  },
  run(turn, { what, cost }) {
    turn.state.prices[what] = cost;
    return { public: { lines: [`Station project priced: ${what}, ${cost} ${CRED}.`], rows: [[undoButton(turn)]] } };
  },
});

/** Mends so many points: of the named part, or else Conditions from the worst down, then armour, then Supply. */
function mend(ship: Ship, part: Part | undefined, points: number): string[] {
  const condition = CONDITIONS.find((known) => known === part);
  const mended: string[] =
    condition || (!part && ship.conditions.length > 0) ? clearConditions(ship, condition ? 1 : points, condition) : [];
  for (const kind of ['Armour', 'Supply'] as const) {
    const boxes = boxesOf(ship, part ?? kind);
    while (boxes && boxes.marked > 0 && mended.length < points && (part ?? kind) === kind) {
      boxes.marked--;
      mended.push(kind);
    }
  }
  return mended;
}

const repair = command({
  path: 'ship repair',
  about: 'At the Station: 1 Cred for each Condition, point of armour or Supply box',
  options: {
    amount: withDefault(integer('How many points', 1, 3 * MOST_OF_EACH), 1),
    what: optional(
      oneOf({
        about: 'What to mend, or all; the worst damage unless given',
        noun: 'thing to repair',
        items: () => [...SHIP_PARTS, 'all' as const],
        names: (part) => (part === 'all' ? [part, 'everything'] : partNames(part)),
      }),
    ),
    ship: ownShip,
  },
  run(turn, { amount, what, ship }) {
    requireDocked(turn.state, ship);
    const mended = what === 'all' ? mend(ship, undefined, Number.POSITIVE_INFINITY) : mend(ship, what, amount);
    if (mended.length === 0) refuse(`${ship.name} needs no such repair. /ship show lists its damage.`);
    removeWhere(turn.state.deflections, ({ holder }) => holder === ship.id);
    return shipChanged(
      turn,
      ship,
      `Repaired: ${mended.join(', ')}. ${pay(turn.state, mended.length * REPAIR_COST)}`,
      ...shipStatus(ship),
    );
  },
});

export const stationCommands: GameCommand<State>[] = [add, remove, price, repair];
