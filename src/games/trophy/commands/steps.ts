import { knownTo, type Offer } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import { type Sheets, scan } from '../../../core/sheets.ts';
import type { Caller } from '../../../core/turn.ts';
import type { View } from '../../../core/view.ts';
import { amountHeld } from '../../../table/items/state.ts';
import { isFighting } from '../rolls/melee.ts';
import { canPush } from '../rolls/risk.ts';
import { TOKENS_FOR_A_GOAL, unmarked } from '../rules.ts';
import { type Character, TOKEN, type TrophyTurn } from '../state.ts';
import { retreatView } from './melee.ts';
import { pushView, soakView, spendTokens, tollView } from './sequels.ts';

/** What a roll's buttons offer, for those who type. */
export interface Step {
  names: readonly [string, ...string[]];
  detail: string;
  /** The options of `/roll` that it uses. */
  takes?: readonly string[];
  isOpen(turn: TrophyTurn, character: Character): boolean;
  take(turn: TrophyTurn, character: Character, vs: string | undefined): View;
}

/** The character's latest offer that the caller may know of. */
function heldBy<Held extends Offer>(caller: Caller, open: Sheets<Held>, { id }: Character): Readonly<Held> | undefined {
  return scan(open).findLast((offer) => offer.holder === id && knownTo(caller, offer));
}

const combatOf = (turn: TrophyTurn, { id }: Character): string | undefined =>
  scan(turn.state.melees).findLast((melee) => isFighting(melee, id) && knownTo(turn, melee))?.id;

const requireCombat = (turn: TrophyTurn, fighter: Character): string =>
  combatOf(turn, fighter) ??
  refuse(`${fighter.name} is in no combat on foot. A ship gets away with /fight act action:flee.`);

export function pushLatest(turn: TrophyTurn, roller: Character): View {
  const risk = heldBy(turn, turn.state.risks, roller);
  if (!risk) refuse(`${roller.name} has no Risk Roll to push. That takes one whose highest die is light, and below 6.`);
  return pushView(turn, risk.id);
}

export const STEPS: readonly Step[] = [
  {
    names: ['push', 'push it', 'reroll'],
    detail: 'add a dark die to your Risk Roll and roll again',
    isOpen(turn, roller) {
      const risk = heldBy(turn, turn.state.risks, roller);
      return risk !== undefined && canPush(risk);
    },
    take: pushLatest,
  },
  {
    names: ['armour', 'use armour', 'spend armour'],
    detail: 'mark a piece to cancel the Ruin of your last combat roll',
    isOpen: (turn, fighter) => unmarked(fighter.armour) > 0 && heldBy(turn, turn.state.soaks, fighter) !== undefined,
    take(turn, fighter) {
      const soak = heldBy(turn, turn.state.soaks, fighter);
      if (!soak)
        refuse(`${fighter.name} has no Ruin that armour can cancel. That takes a combat roll and an unmarked piece.`);
      return soakView(turn, soak.id);
    },
  },
  {
    names: ['mark', 'mark it', 'mark it on the sheet'],
    detail: 'put the effect of your last secret roll on the sheet',
    isOpen: (turn, roller) => heldBy(turn, turn.state.tolls, roller) !== undefined,
    take(turn, roller) {
      const toll = heldBy(turn, turn.state.tolls, roller);
      if (!toll) refuse(`${roller.name} has nothing to mark. That takes a secret roll that would change the sheet.`);
      return tollView(turn, toll.id);
    },
  },
  {
    names: ['retreat'],
    detail: 'leave the combat; vs takes your Weak Point',
    takes: ['vs'],
    isOpen: (turn, fighter) => combatOf(turn, fighter) !== undefined,
    take: (turn, fighter, vs) => retreatView(turn, requireCombat(turn, fighter), vs, fighter),
  },
  {
    names: ['end combat', 'end the combat', 'retreat all', 'all retreat'],
    detail: 'everyone retreats, or the foe is done for',
    isOpen: (turn, fighter) => combatOf(turn, fighter) !== undefined,
    take: (turn, fighter) => retreatView(turn, requireCombat(turn, fighter), 'all', fighter),
  },
  {
    names: ['loot'],
    detail: 'trade a Hunt token for 1 Cred',
    isOpen: ({ state }, { id }) => amountHeld(state, id, TOKEN) > 0,
    take: (turn, hunter) => spendTokens(turn, hunter, 'loot'),
  },
  {
    names: ['goal'],
    detail: 'spend three Hunt tokens to reach the goal',
    isOpen: ({ state }, { id }) => amountHeld(state, id, TOKEN) >= TOKENS_FOR_A_GOAL,
    take: (turn, hunter) => spendTokens(turn, hunter, 'goal'),
  },
];
