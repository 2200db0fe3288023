import { refuse } from '../../../core/refusal.ts';
import { count, list } from '../../../core/words.ts';
import { nameOf } from '../../../table/crew.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { unmarked } from '../rules.ts';
import { type Action, forbids, SPENDS } from '../ship-rules.ts';
import type { Character, Fight, Move, Plan, State } from '../state.ts';
import { ordersFor } from './plan.ts';
import { moveOf, rollsDice, shipIn, stillToRoll, undecided } from './roster.ts';

export type Wish = Plan & Pick<Move, 'action' | 'vs' | 'weapon'>;

/** The free weapons' indexes. A heavy one comes first for a gunner whom it would give a die, and otherwise last. */
export function freeWeapons(
  state: State,
  fight: Fight | undefined,
  ship: string,
  gunner: Readonly<Character>,
): number[] {
  const wantsHeavy = !gunner.tech.includes('Heavy');
  return (state.ships[ship]?.weapons ?? [])
    .map(({ heavy }, index) => ({ index, place: Number(heavy !== wantsHeavy) }))
    .filter(({ index }) => !fight?.picks.some(({ weapon }) => weapon === index))
    .sort((a, b) => a.place - b.place)
    .map(({ index }) => index);
}

/** Why the ship has no room for an action this round, if it has none. */
function obstacleTo(state: State, fight: Fight, action: Action): string | undefined {
  const ship = shipIn(state, fight);
  const takers = fight.picks.filter((move) => move.action === action).map(({ who }) => nameOf(state, who));
  if (forbids(ship.conditions, action))
    return `${ship.name} is Dead in the Water, so it cannot ${action.toLowerCase()}. Pick Repair, Engineering, Comms or Help.`;
  if (action === 'Fly' && takers.length > 0)
    return `${list(takers)} is flying this round. Pick Help, or another action.`;
  if (action !== 'Fire' || takers.length < ship.weapons.length) return undefined;
  if (takers.length === 0) return `${ship.name} has no weapon. Pick another action.`;
  return `${ship.name} has ${count(takers.length, 'weapon')}, taken by ${list(takers)}. Pick Help, or another action.`;
}

export function requireSupply(state: State, fight: Fight, boxes: number = 0): void {
  const { name, supply } = shipIn(state, fight);
  if (boxes > unmarked(supply))
    refuse(`${name} has ${count(unmarked(supply), 'Supply box', 'Supply boxes')} left. Leave out supply.`);
}

export function requireFreeToPick(fight: Fight, character: Readonly<Character>): void {
  const { id, name } = character;
  if (character.npc) refuse(`${name} is an NPC, and only the crew takes ship actions. Name one of them with as.`);
  requireNotLost(character);
  if (fight.absent.includes(id)) refuse(`${name} is out of this fight. The GM can bring them in with /fight add.`);
  const earlier = moveOf(fight, id);
  const change = fight.rolling
    ? 'Wait for the next round.'
    : 'To change it, first press Withdraw or use /fight act action:withdraw.';
  if (earlier) refuse(`${name} has already picked ${earlier.action}, and gets one action a round. ${change}`);
  if (fight.rolling) refuse(`This round is being rolled. ${name} can pick in the next.`);
}

export function addPick(state: State, fight: Fight, character: Readonly<Character>, wish: Wish): Move {
  const { action } = wish;
  requireFreeToPick(fight, character);
  const obstacle = obstacleTo(state, fight, action);
  if (obstacle) refuse(obstacle);
  requireSupply(state, fight, wish.supply);
  const free = freeWeapons(state, fight, fight.ship, character);
  if (wish.weapon !== undefined && !free.includes(wish.weapon))
    refuse('Someone else is firing that weapon this round. Name another, or leave it out.');
  const move: Move = {
    ...ordersFor(character.orders, action),
    ...(wish.spend && { look: false }),
    ...wish,
    who: character.id,
    weapon: action === 'Fire' ? (wish.weapon ?? free[0]) : undefined,
    boosts: [],
    rolled: false,
  };
  fight.picks.push(move);
  return move;
}

/** The action that standing orders name or imply, if the ship has room for it. */
export function orderedAction(state: State, fight: Fight, { orders }: Readonly<Character>): Action | undefined {
  const [way] = orders?.spend ?? [];
  const action = orders?.action ?? (way ? SPENDS[way].from : orders?.dark || orders?.destroy ? 'Fire' : undefined);
  return action && !obstacleTo(state, fight, action) ? action : undefined;
}

/** Dice that, as the picks stand, nobody will be able to use. */
export function warnings(state: State, fight: Fight): string[] {
  const moves = stillToRoll(fight);
  const open = !fight.rolling && undecided(state, fight).length > 0;
  const ofMoves = moves.flatMap(({ who, action, spend = [] }, place) => {
    const comes = (wanted: Action | undefined): boolean =>
      moves.slice(place + 1).some((move) => move.action === wanted);
    const whose = `${nameOf(state, who)}'s`;
    const boosted = [...new Set(spend.flatMap((way) => SPENDS[way].boosts ?? []))];
    const unmet = boosted.filter((wanted) => !comes(wanted));
    if (unmet.length > 0)
      return [
        `No ${list(unmet, 'or')} comes after ${whose} ${action}${open ? ' yet' : ''}, so nobody can use those dice as planned.`,
      ];
    if (action === 'Engineering' && !open && !(['Fly', 'Repair', 'Fire'] as const).some(comes))
      return [`Nobody can use ${whose} Engineering Dice.`];
    return action === 'Repair' && shipIn(state, fight).conditions.length === 0
      ? [`There is nothing yet for ${whose} Repair to mend.`]
      : [];
  });
  const idleHelp = fight.picks.filter(({ action, vs }) => {
    const helped = moveOf(fight, vs);
    return action === 'Help' && (helped ? !rollsDice(helped) : !open);
  });
  return [
    ...ofMoves,
    ...idleHelp.map(({ who, vs = '' }) => `${nameOf(state, vs)} makes no roll for ${nameOf(state, who)} to help.`),
  ];
}
