import { highest, LEAST_ENDURANCE, MOST_DICE, type TechSkill, twoHighest } from './rules.ts';

/** In the order in which they roll, unless the crew sets another. */
export const ACTIONS = ['Engineering', 'Fly', 'Repair', 'Fire', 'Comms', 'Help', 'Pass'] as const;
export type Action = (typeof ACTIONS)[number];

/** The Tech Skill that gives an action its second die. */
export const TECH_FOR: Readonly<Partial<Record<Action, TechSkill>>> = {
  Fly: 'Pilot',
  Engineering: 'Engineering',
  Repair: 'Mechanic',
  Fire: 'Heavy',
};

/** The actions that earn ship dice, and what those dice are called. */
export const SHIP_DICE = { Fly: 'Maneuver', Engineering: 'Engineering', Repair: 'Repair' } as const;
export type Station = keyof typeof SHIP_DICE;
export const isStation = (action: Action): action is Station => action in SHIP_DICE;

export const WAYS = ['bear', 'evade', 'flee', 'guns', 'overclock', 'divert', 'tool', 'clamp'] as const;
export type Way = (typeof WAYS)[number];

/** The ways to spend a ship die. Ticking a Supply box is the ninth boost, and costs no die. */
export const SPENDS: Readonly<Record<Way, { name: string; from: Station; boosts?: Action; effect: string }>> = {
  bear: { name: 'Bring to Bear', from: 'Fly', boosts: 'Fire', effect: '+1 die to a shot' },
  evade: { name: 'Evade', from: 'Fly', effect: 'a 4+ prevents a Condition this round' },
  flee: { name: 'Flee', from: 'Fly', effect: 'a 4+ ticks the Fly Away clock' },
  guns: { name: 'Power to the Guns', from: 'Engineering', boosts: 'Fire', effect: '+1 die to a shot' },
  overclock: { name: 'Overclock', from: 'Engineering', boosts: 'Fly', effect: '+1 die to Fly' },
  divert: { name: 'Divert Power', from: 'Engineering', boosts: 'Repair', effect: '+1 die to Repair' },
  tool: { name: 'The Right Tool', from: 'Repair', effect: '+1 die to a repair roll' },
  clamp: { name: 'Clamp Down', from: 'Repair', effect: 'make a repair roll' },
};

export const waysFrom = (action: Action | undefined): Way[] => WAYS.filter((way) => SPENDS[way].from === action);

/** In the order in which they are marked, so the last is the worst. */
export const CONDITIONS = [
  'Scratches and Dents',
  'Engines hit',
  'Targeting malfunction',
  'Drive damaged',
  'Systems damaged',
  'Dead in the Water',
] as const;
export type Condition = (typeof CONDITIONS)[number];
export const DEAD = 'Dead in the Water';

export const EFFECTS: Readonly<Record<Condition, { hampers: readonly Action[]; effect: string }>> = {
  'Scratches and Dents': { hampers: [], effect: 'no effect' },
  'Engines hit': { hampers: ['Fly'], effect: '-1D to Fly' },
  'Targeting malfunction': { hampers: ['Fire'], effect: '-1D to Fire' },
  'Drive damaged': { hampers: ['Engineering'], effect: '-1D to Engineering' },
  'Systems damaged': { hampers: ACTIONS, effect: '-1D to every ship action' },
  'Dead in the Water': { hampers: [], effect: 'no Fly, no Fire' },
};

export const ATMOSPHERE_SEGMENTS = 4;
export const USUAL_ESCAPE = 4;
export const USUAL_ENDURANCE = 8;
/** In Cred, for a point of armour, a Condition or a Supply box. */
export const REPAIR_COST = 1;

type Marked = readonly Condition[];

export const penaltiesOn = (marked: Marked, action: Action): Condition[] =>
  marked.filter((condition) => EFFECTS[condition].hampers.includes(action));

export const forbids = (marked: Marked, action: Action): boolean =>
  marked.includes(DEAD) && (action === 'Fly' || action === 'Fire');

export const nextCondition = (marked: Marked): Condition | undefined =>
  CONDITIONS.find((condition) => !marked.includes(condition));

export const worstCondition = (marked: Marked): Condition | undefined =>
  CONDITIONS.findLast((condition) => marked.includes(condition));

const shipDiceFor = (face: number): number => (face === 6 ? 2 : Number(face >= 4));

export function shipDiceEarned(faces: readonly number[], counting: 'each' | 'highest'): number {
  return (counting === 'each' ? faces : [highest(faces)]).reduce((sum, face) => sum + shipDiceFor(face), 0);
}

export const fourPlus = (faces: readonly number[]): number => faces.filter((face) => face >= 4).length;

export function beats(faces: readonly number[], endurance: number, needs: 'reach' | 'exceed'): boolean {
  return twoHighest(faces) >= endurance + (needs === 'exceed' ? 1 : 0);
}

export const enduranceLeft = ({ endurance, worn }: { endurance: number; worn: number }): number =>
  Math.max(LEAST_ENDURANCE, endurance - worn);

/** An enemy with guns rolls one more die for each round that it has been in the fight. */
export const volleyDice = (guns: number, roundsFought: number): number =>
  guns > 0 ? Math.min(guns + roundsFought, MOST_DICE) : 0;
