import { pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import type { Button, View } from '../../core/view.ts';
import { count, signed } from '../../core/words.ts';
import { aboutSheet, undoButton } from '../../table/cards.ts';
import { activeCharacter, nameOf, requireGm } from '../../table/crew.ts';
import { takeFrom } from '../../table/items/stacks.ts';
import { addItem, type Item } from '../../table/items/state.ts';
import { isCalled } from './abilities.ts';
import { crewHomes } from './aids.ts';
import { crewGear, payResources, stockWords, withBonus } from './home.ts';
import { HIGHEST_BONUS, resourceCost } from './rules.ts';
import { type Asset, type Character, type Home, MOST, type SailTurn, type State } from './state.ts';

export const KINDS = ['facility', 'specialist', 'travelling specialist', 'gear'] as const;

export interface Project {
  what: string;
  kind: (typeof KINDS)[number];
  level: number;
  /** Whose pack new gear goes in. */
  who?: Character | undefined;
  /** A GM's price, in place of the usual one. */
  cost?: number | undefined;
}

export function homeView(turn: SailTurn, home: Readonly<Home>, line: string, next: readonly Button[] = []): View {
  const show = { label: home.form === 'ship' ? 'Ship' : 'Settlement', path: 'ship show', args: { ship: home.id } };
  return aboutSheet(home, {
    lines: [line, ...(home.npc ? [] : [stockWords(turn.state)])],
    rows: [[...next, show, undoButton(turn)]],
  });
}

/** A GM's own places cost the crew nothing. */
function pay(turn: SailTurn, home: Readonly<Home>, usual: number, price: number | undefined): string {
  if (price !== undefined) requireGm(turn, 'set another price');
  const cost = home.npc ? 0 : (price ?? usual);
  payResources(turn.state, cost);
  return cost > 0 ? `, for ${count(cost, 'resource')}` : '';
}

/** Carries the bonus, so that a second press of one button buys nothing. */
export const upgradeKey = ({ id, bonus }: Readonly<Asset | Item>): string => `${id}+${bonus}`;

function upgradeButtons(home: Readonly<Home>, thing: Readonly<Asset | Item>): Button[] {
  const { bonus = 0 } = thing;
  const args = { what: upgradeKey(thing), ship: home.id };
  return bonus < HIGHEST_BONUS ? [{ label: `Upgrade to ${signed(bonus + 1)}`, path: 'settlement upgrade', args }] : [];
}

export function build(turn: SailTurn, home: Home, { what: name, kind, level: bonus, who, cost }: Project): View {
  if (kind === 'gear') {
    const holder = home.npc ? home : (who ?? (turn.actor.isGm ? undefined : activeCharacter(turn)) ?? home);
    if (holder.npc && holder !== home) refuse(`${holder.name} is an NPC. A GM gives them gear with /item add.`);
    const price = pay(turn, home, resourceCost(0, bonus), cost);
    const gear = addItem(turn, { name, holder: holder.id, amount: 1, bonus });
    return homeView(turn, home, `${holder.name} gains gear: ${withBonus(gear)}${price}.`, upgradeButtons(home, gear));
  }
  if (who) refuse('The who option is for gear. Leave it out.');
  const rivals = home.npc ? [home] : crewHomes(turn.state);
  const twin = rivals.find(({ assets }) => assets.some((asset) => isCalled(asset, name)));
  if (twin) refuse(`${twin.name} has ${name} already. Raise it with /settlement upgrade, or choose another name.`);
  if (home.assets.length >= MOST.assets)
    refuse(`A home can have ${MOST.assets} facilities and specialists at most. Remove one first.`);
  const price = pay(turn, home, resourceCost(0, bonus), cost);
  const asset: Asset = {
    id: turn.newId(),
    name,
    kind: kind === 'facility' ? kind : 'specialist',
    bonus,
    travelling: kind === 'travelling specialist',
  };
  home.assets.push(asset);
  return {
    ...homeView(turn, home, `${home.name} gains a ${kind}: ${withBonus(asset)}${price}.`, upgradeButtons(home, asset)),
    notable: !home.npc,
  };
}

/** A facility, specialist or piece of gear, with the home that it counts toward. */
export interface Holding {
  home: Readonly<Home>;
  thing: Readonly<Asset | Item>;
  names: string[];
}

/** What a home has; for the crew, what all of its homes have, and its gear. */
export function holdings(state: State, home: Readonly<Home>): Holding[] {
  const assets = (home.npc ? [home] : crewHomes(state)).flatMap((place) =>
    place.assets.map((thing) => ({ home: place, thing, names: [thing.name] })),
  );
  const gear = home.npc
    ? scan(state.items).filter(({ holder, bonus = 0 }) => holder === home.id && bonus > 0)
    : crewGear(state);
  const label = (item: Readonly<Item>): string =>
    `${withBonus(item)} (${item.holder ? nameOf(state, item.holder) : 'the crew'})`;
  return [...assets, ...gear.map((thing) => ({ home, thing, names: [label(thing), thing.name] }))];
}

export function findHolding(among: readonly Holding[], typed: string, noun: string): Holding {
  if (!/^#\d+[a-z]+(\+\d+)?$/.test(typed)) return pick(typed, among, { noun, names: ({ names }) => names });
  return (
    among.find(({ thing }) => typed === thing.id || typed === upgradeKey(thing)) ??
    refuse('That has changed since, so nothing was done. /settlement show has the home as it is now.')
  );
}

/** The same facility or specialist, ready to edit. */
export const assetOf = (state: State, { home, thing }: Holding): Asset | undefined =>
  state.ships[home.id]?.assets.find(({ id }) => id === thing.id);

export function upgrade(turn: SailTurn, holding: Holding, cost: number | undefined): View {
  const { home, thing } = holding;
  const { name, bonus: before = 0 } = thing;
  if (before >= HIGHEST_BONUS)
    refuse(`${name} is at ${signed(HIGHEST_BONUS)}, which is the most. Upgrade something else.`);
  const bonus = before + 1;
  const price = pay(turn, home, resourceCost(before, bonus), cost);
  let better: Asset | Item;
  if ('holder' in thing) {
    takeFrom(turn, thing, 1);
    better = addItem(turn, { name, holder: thing.holder, amount: 1, bonus });
  } else {
    better = Object.assign(assetOf(turn.state, holding) as Asset, { bonus });
  }
  return {
    ...homeView(turn, home, `${name} is upgraded to ${signed(bonus)}${price}.`, upgradeButtons(home, better)),
    notable: !home.npc && bonus === HIGHEST_BONUS,
  };
}
