import type { Option } from '../../../core/command.ts';
import { narrow, pick, splitList } from '../../../core/names.ts';
import { completeList, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId, scan } from '../../../core/sheets.ts';
import { activeCharacter, controls } from '../../../table/crew.ts';
import { itemsOf } from '../../../table/items/state.ts';
import { findSheet } from '../../../table/options.ts';
import { vesselOf } from '../fight/roster.ts';
import { HULL, type Term } from '../rolls/attempt.ts';
import { builtIn, WEAPON_NAMES, type WeaponName, weaponNames } from '../ship/catalogue.ts';
import { faultName, mounted } from '../ship/numbers.ts';
import type { Body, FireflyTurn, Ship } from '../state.ts';

/** What the `with` option brings to a roll. */
export interface Kit {
  ship?: Ship | undefined;
  weapons: WeaponName[];
  mending?: string | undefined;
  drama?: boolean;
  dramaDamage?: boolean;
  extras: Term[];
}

interface Piece {
  names: readonly string[];
  /** Accepted, so that it gets a refusal of its own, but not suggested. */
  unlisted?: boolean;
  add(kit: Kit): void;
}

const MOST_PIECES = 20;

export const HULL_NAMES = [HULL, 'hull', 'life', 'damage taken'];

const setting = (names: readonly string[], part: Partial<Kit>): Piece => ({
  names,
  add: (kit) => Object.assign(kit, part),
});
const bonus = (name: string, value: number): Piece => ({
  names: [name],
  add: ({ extras }) => extras.push({ name, value }),
});

function pieces(turn: FireflyTurn, roller: Body | undefined, ship: Ship | undefined): Piece[] {
  const known = ship && (!ship.hidden || turn.actor.isGm) ? ship : undefined;
  const ships = scan(turn.state.ships).filter((other) => controls(turn, other));
  const gear = roller ? itemsOf(turn.state, roller.id) : [];
  return [
    setting(['drama', 'drama point', 'drama roll'], { drama: true }),
    setting(['drama damage', 'damage', 'drama on damage', 'drama for damage'], { dramaDamage: true }),
    ...(ship ? [setting(['ship', 'the ship'], { ship })] : []),
    ...ships.map(({ id, name }) => setting([name], { ship: turn.state.ships[id] })),
    ...WEAPON_NAMES.map(
      (name): Piece => ({
        names: weaponNames(name),
        unlisted: !known || mounted(known, name) === 0,
        add: ({ weapons }) => weapons.push(name),
      }),
    ),
    ...(known?.damage ? [setting(HULL_NAMES, { mending: HULL })] : []),
    ...[...new Set(known?.faults.map(faultName))].map((name) => setting([name], { mending: name })),
    ...(known?.qualities ?? []).flatMap(({ name, level, paid }) =>
      builtIn(name) ? [] : [bonus(name, paid.some((price) => price < 0) ? -level : level)],
    ),
    ...gear.flatMap(({ name, bonus: value }) => (value ? [bonus(name, value)] : [])),
  ];
}

export function readKit(
  turn: FireflyTurn,
  roller: Body | undefined,
  typed: string | undefined,
  modifier?: number,
): Kit {
  const kit: Kit = { weapons: [], extras: modifier ? [{ name: 'Modifier', value: modifier }] : [] };
  const parts = splitList(typed ?? '');
  if (parts.length > MOST_PIECES) refuse(`A roll can use ${MOST_PIECES} things at most. Name fewer.`);
  for (const part of parts) {
    if (isSheetId(part)) {
      kit.ship = findSheet(turn, ['ships'], part, { controlled: true }) as Ship;
      continue;
    }
    const choices = pieces(turn, roller, kit.ship ?? (roller && vesselOf(turn.state, roller)));
    const advice = 'Use drama, drama damage, the ship, a weapon, a fault to repair, or gear that has a bonus.';
    pick(part, choices, { noun: 'thing to use', names: ({ names }) => names, advice }).add(kit);
  }
  if (new Set(kit.extras.map(({ name }) => name)).size < kit.extras.length)
    refuse('Each thing counts once. Name it once.');
  return kit;
}

export const withOption: Option<FireflyTurn, string | undefined> = optional({
  ...text('drama, drama damage, the ship, a weapon, a fault or gear, separated by commas'),
  suggest(turn: FireflyTurn, typed: string) {
    const named = turn.typed.as ?? turn.typed.enemy;
    const roller = named
      ? (findSheet(turn, ['characters', 'ships'], named, { controlled: true }) as Body)
      : activeCharacter(turn);
    const listed = pieces(turn, roller, roller && vesselOf(turn.state, roller)).filter(({ unlisted }) => !unlisted);
    return completeList(typed, (last) =>
      narrow(last, listed, ({ names }) => names).map(({ names }) => ({ value: names[0] ?? '' })),
    );
  },
});
