import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import type { Button } from '../../../core/view.ts';
import { count } from '../../../core/words.ts';
import { type Identity, newShip } from '../../../table/creation.ts';
import { SHELL_COST, sizeFor } from '../rules.ts';
import type { FireflyTurn, Ship, State } from '../state.ts';
import { MOST_LISTED } from '../state.ts';
import {
  builtIn,
  launcherOf,
  MOST_LEVELS,
  type Preset,
  QUALITIES,
  type Quality,
  type QualityName,
  WEAPON_NAMES,
  WEAPONS,
  type WeaponName,
} from './catalogue.ts';
import {
  budgetOf,
  dramaOf,
  freeWeaponLevels,
  levelNamed,
  mounted,
  pointsSpent,
  shotsLeft,
  sizeOf,
  spacesUsed,
  spareSpaces,
  workingShuttles,
  workingWeapons,
} from './numbers.ts';

export const USUAL_CREW = 5;

/** The qualities on sale in this campaign, at its prices. */
export function priceList({ prices }: State): Quality[] {
  const costOf = (name: string): number | undefined => prices.list.find((price) => price.name === name)?.cost;
  const added = prices.list.filter(({ name }) => !builtIn(name));
  return [
    ...QUALITIES.map((quality) => ({ ...quality, cost: costOf(quality.name) ?? quality.cost })),
    ...added.map(({ name, cost }) => ({ name, cost, effect: "the GM's own", most: cost < 0 ? 1 : MOST_LEVELS })),
  ];
}

export const onSale = (state: State, name: QualityName): Quality =>
  priceList(state).find((quality) => quality.name === name) as Quality;

/** A level that moves towards 0 is sold for what was paid for it; any other is bought at today's cost. */
export function shiftLevel(ship: Ship, quality: Quality, change: number): void {
  const { name, cost, least = 0, most = MOST_LEVELS } = quality;
  const before = levelNamed(ship, name);
  const wanted = before + change;
  if (wanted > most && change > 0) {
    refuse(
      most === 1
        ? `${name} can be taken only once. Choose something else.`
        : `${name} stops at level ${most}, and that would make ${wanted}. Ask for fewer levels.`,
    );
  }
  if (wanted < least) refuse(`${name} cannot go below ${least}, and ${ship.name} has ${before}. Ask for fewer levels.`);
  if (before === 0) ship.qualities.push({ name, level: 0, paid: [] });
  const fitted = ship.qualities.find((entry) => entry.name === name) as Ship['qualities'][number];
  for (const step = Math.sign(change); fitted.level !== wanted; fitted.level += step) {
    if (fitted.level * step < 0) fitted.paid.pop();
    else fitted.paid.push(cost * step || 0);
  }
  if (wanted === 0) ship.qualities = ship.qualities.filter((entry) => entry.name !== name);
}

export function addQuality(ship: Ship, quality: Quality, levels: number): void {
  const launcher = launcherOf(quality.name);
  if (launcher && mounted(ship, launcher) === 0)
    refuse(`${ship.name} has no launcher for that. Add a ${launcher} first.`);
  shiftLevel(ship, quality, levels);
}

/** A ship has one launcher of each kind, so adding a torpedo again buys a spare. */
export function addWeapon(state: State, ship: Ship, kind: WeaponName): void {
  const { levels, spare } = WEAPONS[kind];
  if (spare && mounted(ship, kind) > 0) {
    shiftLevel(ship, onSale(state, spare), 1);
    return;
  }
  if (ship.weapons.length >= MOST_LISTED) refuse(`A ship mounts ${MOST_LISTED} weapons at most. Remove one first.`);
  const bought = Math.max(0, levels - freeWeaponLevels(ship));
  shiftLevel(ship, onSale(state, 'Weapons'), bought);
  ship.weapons.push({ kind, bought });
}

/** Unfired spares go before their launcher, and a torpedo that has been fired stays paid for. */
export function removeWeapon(state: State, ship: Ship, kind: WeaponName): void {
  const { spare } = WEAPONS[kind];
  if (mounted(ship, kind) === 0) refuse(`${ship.name} has no ${kind} left to remove. /ship show lists its weapons.`);
  if (spare && levelNamed(ship, spare) > 0 && shotsLeft(ship, kind) > 0) {
    shiftLevel(ship, onSale(state, spare), -1);
    return;
  }
  if (spare && shotsLeft(ship, kind) === 0) shiftLevel(ship, onSale(state, spare), 1);
  const [removed] = ship.weapons.splice(
    ship.weapons.findLastIndex((weapon) => weapon.kind === kind),
    1,
  );
  shiftLevel(ship, onSale(state, 'Weapons'), -(removed?.bought ?? 0));
}

function requireNothingOwed(ship: Ship): void {
  if (freeWeaponLevels(ship) < 0) refuse(`The weapons of ${ship.name} need those levels. Remove a weapon first.`);
  if (dramaOf(ship) < 0) refuse(`${ship.name} has spent that Drama Point, so it cannot be sold back.`);
  if (workingShuttles(ship) < 0) refuse('A broken shuttle cannot be sold. Mend it with /ship repair first.');
  for (const kind of WEAPON_NAMES) {
    if (workingWeapons(ship, kind) < 0) refuse(`A broken ${kind} cannot be sold. Mend it with /ship repair first.`);
    if (shotsLeft(ship, kind) < 0) refuse('A torpedo that has been fired cannot be sold back.');
  }
}

/** Refuses a build that is over its points or spaces. A bare shell may wait for the crew to pay for it. */
export function requireLegal(turn: FireflyTurn, ship: Ship): void {
  requireNothingOwed(ship);
  const [spent, budget, used] = [pointsSpent(ship), budgetOf(ship), spacesUsed(ship)];
  const reasons: string[] = [];
  const remedies: Button[] = [];
  if (spareSpaces(ship) < 0) {
    const lacking = Math.ceil(-spareSpaces(ship) / 9);
    reasons.push(
      `${used} spaces need Size ${sizeFor(used)}, and ${ship.name} would be Size ${sizeOf(ship)}.`,
      `Add ${count(lacking, 'level')} of Big first, or free ${count(-spareSpaces(ship), 'space')}.`,
    );
    remedies.push({ label: 'Add Big', path: 'ship add', args: { what: 'Big', level: lacking, ship: ship.id } });
  }
  if (spent > budget && spent > SHELL_COST) {
    const short = spent - budget;
    reasons.push(
      `That build costs ${spent} points, and ${ship.name} would have ${budget}.`,
      `Find ${count(short, 'more point')}: /ship invest, take a drawback, or remove something.`,
    );
    const grant = { set: `granted +${short}`, ship: ship.id };
    if (turn.actor.isGm && turn.typed.preset === undefined)
      remedies.push({ label: `Grant ${count(short, 'point')}`, path: 'ship edit', args: grant });
  }
  if (reasons.length > 0) refuse(reasons.join(' '), [remedies]);
}

export interface Commission {
  points: number;
  preset?: Preset | undefined;
  crew?: number | undefined;
}

export function launch(turn: FireflyTurn, identity: Identity, { points, preset, crew }: Commission): Ship {
  const base = newShip(turn, identity);
  const ship = insert(turn.state.ships, {
    ...base,
    granted: points,
    shares: [],
    qualities: [],
    weapons: [],
    approved: base.npc,
    crew: base.npc ? (crew ?? USUAL_CREW) : 0,
    stations: [],
    damage: 0,
    faults: [],
    fired: {},
    upkeep: 0,
    dramaSpent: 0,
    boosts: [],
    testsOwed: 0,
    destroyed: false,
  });
  for (const [name, levels] of Object.entries(preset?.levels ?? {}))
    shiftLevel(ship, onSale(turn.state, name as QualityName), levels);
  return ship;
}

/** A preset with a Blaster, ready to fight whatever the campaign's prices. */
export function launchEnemy(turn: FireflyTurn, name: string, preset: Preset, hidden: boolean, crew?: number): Ship {
  const ship = launch(turn, { name, npc: true, hidden }, { points: preset.points, preset, crew });
  addWeapon(turn.state, ship, 'Blaster');
  ship.granted = Math.max(ship.granted, pointsSpent(ship));
  return ship;
}
