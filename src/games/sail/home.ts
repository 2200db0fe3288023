import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import type { Button } from '../../core/view.ts';
import { count, signed } from '../../core/words.ts';
import { amountHeld, type Item, spendItem } from '../../table/items/state.ts';
import { crewHomes } from './aids.ts';
import type { Asset, Home, State } from './state.ts';

/** The crew's one stock, held in common so that it serves a settlement and a ship alike. */
export const RESOURCES = 'Resources';

export const NO_HOME = 'The crew has no home yet. Use /settlement create, or /ship create to live aboard.';
export const NEW_SETTLEMENT: Button = { label: 'Found a settlement', path: 'settlement new', tone: 'primary' };

export const resourcesOf = (state: State): number => amountHeld(state, null, RESOURCES);

export const stockWords = (state: State): string => `${RESOURCES} ${resourcesOf(state)}`;

export function payResources(state: State, cost: number): void {
  const shortfall = `That costs ${count(cost, 'resource')}, and the crew has ${resourcesOf(state)}. Salvage more; a GM adds them with /settlement resources.`;
  spendItem(state, null, RESOURCES, cost, shortfall);
}

/** The crew's settlement, or failing that its ship. */
export function mainHome(state: State): Readonly<Home> {
  const homes = crewHomes(state);
  return homes.find(({ form }) => form === 'settlement') ?? homes[0] ?? refuse(NO_HOME, [[NEW_SETTLEMENT]]);
}

/** Gear in the crew's packs, its holds and its common stock. */
export function crewGear(state: State): Readonly<Item>[] {
  const isCrews = (holder: string | null): boolean =>
    holder === null || !(state.characters[holder] ?? state.ships[holder])?.npc;
  return scan(state.items).filter(({ holder, bonus = 0 }) => bonus > 0 && isCrews(holder));
}

export const withBonus = ({ name, bonus = 0 }: Readonly<Asset | Item>): string => `${name} ${signed(bonus)}`;

export const postOf = ({ travelling }: Readonly<Asset>): string => (travelling ? 'travelling' : 'stationed');
