import { fold } from '../../../core/names.ts';
import type { Attribute } from '../rules.ts';
import type { QualityName } from '../ship/catalogue.ts';

/** What a ship brings to a roll. */
export type Aid = 'piloting' | 'speed' | 'sensors' | 'computers' | 'medbay' | 'damageControl' | 'clutter' | 'hiding';

export interface Action {
  /** What the crew rolls. Without it, the roll has a formula of its own. */
  traits?: readonly [Attribute, string];
  aids?: readonly Aid[];
  /** It makes no sense without a ship. */
  aboard?: boolean;
  /** The ship rolls it, whoever asks. */
  byShip?: boolean;
  /** Taken at the helm, which seats one. */
  helm?: boolean;
  /** Has to beat the target's evasion. */
  attack?: boolean;
  /** The quality that the ship must have. */
  needs?: QualityName;
  /** Who rolls against it, when it names an opponent. */
  opposedBy?: 'pilot' | 'searcher';
  /** Its place in a round: before the shooting, in the order of fire, or after. */
  phase?: 'first' | 'fire' | 'last';
  aliases?: readonly string[];
}

const flying = { traits: ['Dexterity', 'Pilot'], opposedBy: 'pilot' } as const;
const shooting = { traits: ['Dexterity', 'Guns'], aboard: true, attack: true, phase: 'fire' } as const;

const TABLE = {
  Pilot: { ...flying, aids: ['piloting'], aliases: ['Piloting', 'Fly', 'Manoeuvre'] },
  Evade: { ...flying, aids: ['piloting'], helm: true, phase: 'first', aliases: ['Evasion', 'Dodge'] },
  Aim: { traits: ['Perception', 'Sensors'], aids: ['sensors'], aboard: true, phase: 'first' },
  Shields: {
    traits: ['Perception', 'Computers'],
    aboard: true,
    needs: 'Active Shields',
    phase: 'first',
    aliases: ['Active Shields'],
  },
  Fire: { ...shooting, aliases: ['Shoot', 'Attack'] },
  Tractor: { ...shooting, needs: 'Tractor Beam', aliases: ['Tractor Beam'] },
  Ram: { traits: flying.traits, aids: ['piloting'], aboard: true, helm: true, attack: true, phase: 'fire' },
  Flee: { ...flying, aids: ['speed'], aboard: true, helm: true, phase: 'last', aliases: ['Escape', 'Run'] },
  Chase: { ...flying, aids: ['speed'], aboard: true, aliases: ['Pursue'] },
  Scan: { traits: ['Perception', 'Notice'], aids: ['sensors'], phase: 'last' },
  Research: {
    traits: ['Intelligence', 'Computers'],
    aids: ['computers'],
    phase: 'last',
    aliases: ['Analyse', 'Analyze'],
  },
  Navigate: { traits: ['Intelligence', 'Pilot'], aids: ['computers'], phase: 'last', aliases: ['Navigation'] },
  Treat: { traits: ['Intelligence', 'Doctor'], aids: ['medbay'], phase: 'last', aliases: ['Heal', 'First aid'] },
  Repair: { traits: ['Intelligence', 'Fixit'], aids: ['damageControl', 'clutter'], aboard: true, phase: 'last' },
  Emergency: { traits: ['Intelligence', 'Fixit'], aids: ['damageControl'], phase: 'last', aliases: ['Damage Control'] },
  'Hide cargo': { traits: ['Intelligence', 'Crime'], aids: ['hiding'], opposedBy: 'searcher', aliases: ['Smuggle'] },
  Autopilot: { aids: ['piloting'], aboard: true, needs: 'Autopilot', byShip: true },
  'Wear check': { aboard: true, byShip: true, aliases: ['Wear', 'Wear and Tear'] },
  'Destruction test': { aboard: true, byShip: true, aliases: ['Destruction'] },
  'Consciousness test': { aliases: ['Consciousness', 'Stay conscious'] },
  'Survival test': { aliases: ['Survival', 'Stay alive'] },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<ActionName, Action>> = TABLE;
export const ACTION_NAMES = Object.keys(TABLE) as ActionName[];

export const actionNames = (name: ActionName): string[] => [name, ...(ACTIONS[name].aliases ?? [])];

const ACTION_BY_WORD = new Map(
  ACTION_NAMES.flatMap((name) => actionNames(name).map((word) => [fold(word), name] as const)),
);

export const actionNamed = (typed: string): ActionName | undefined => ACTION_BY_WORD.get(fold(typed));

export const isShot = (name: string | undefined): boolean => name === 'Fire' || name === 'Tractor';

/** Its `vs` is, or is usually, a ship. */
export function takesShip(name: ActionName): boolean {
  const { aboard, opposedBy } = ACTIONS[name];
  return Boolean(aboard) || opposedBy === 'pilot' || name === 'Scan';
}

export const BODY_TESTS = ['Survival test', 'Consciousness test'] as const;
export const isBodyTest = (name: ActionName | undefined): boolean => BODY_TESTS.some((test) => test === name);

/** What a ship adds to a plain roll of a skill, when the roller brings it in. */
export const SKILL_AIDS: ReadonlyMap<string, readonly Aid[]> = new Map([
  ['Pilot', ['piloting']],
  ['Computers', ['computers']],
  ['Doctor', ['medbay']],
  ['Fixit', ['damageControl', 'clutter']],
  ['Notice', ['sensors']],
  ['Sensors', ['sensors']],
  ['Crime', ['hiding']],
]);
