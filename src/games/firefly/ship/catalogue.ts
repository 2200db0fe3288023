import { fold } from '../../../core/names.ts';
import { MOST_WEAR } from '../rules.ts';

export interface Quality {
  name: string;
  /** Of one level. A drawback's is negative. */
  cost: number;
  effect: string;
  most?: number;
  /** Below 0 for a quality that can be sold down for points. */
  least?: number;
  spaceless?: boolean;
  aliases?: readonly string[];
}

export const MOST_LEVELS = 50;

const drawback = { most: 1, spaceless: true };
const spare = { cost: 1, effect: 'one more for the launcher', most: 200, spaceless: true };

const BUILT_IN = [
  { name: 'Autopilot', cost: 1, effect: 'flies at d10 + 2 × level + piloting' },
  { name: 'Beloved', cost: 1, effect: '+1 Drama Point' },
  { name: 'Big', cost: 1, effect: '+1 Size', aliases: ['Size'] },
  { name: 'Clutter', cost: 1, effect: '+1 to repairs', most: 1 },
  { name: 'Compact', cost: 4, effect: 'handles as one Size less; -1 to be hit', most: 1 },
  { name: 'Computers', cost: 1, effect: '+1 to research and navigation' },
  { name: 'Damage Control', cost: 1, effect: '+1 to repairs and emergencies' },
  { name: 'Fake ID', cost: 2, effect: 'another identity' },
  { name: 'Hard to Kill', cost: 1, effect: '+3 Life Points, +1 against destruction' },
  { name: 'Luxury', cost: 2, effect: 'comfortable, and conspicuous', most: 1 },
  { name: 'Main Engines', cost: 3, effect: '+1 Speed', aliases: ['Speed'] },
  {
    name: 'Mass Produced',
    cost: 1,
    effect: 'cheap spares, anonymous, predictable',
    most: 1,
    aliases: ['Mass-produced'],
  },
  { name: 'MedBay', cost: 1, effect: '+1 to medicine', aliases: ['Med Bay'] },
  { name: 'Secret Compartments', cost: 1, effect: '+1 to hide cargo' },
  { name: 'Sensors', cost: 1, effect: '+1 to aim and scan; can go below 0', least: -5 },
  { name: 'Shuttle', cost: 2, effect: 'one shuttle', aliases: ['Shuttles'] },
  { name: 'Side Engines', cost: 3, effect: '+1 Maneuvrability', aliases: ['Maneuvrability', 'Man'] },
  { name: 'Stealth', cost: 2, effect: "-1 to others' scans" },
  { name: 'Sturdy', cost: 3, effect: '+1 Structure', aliases: ['Structure', 'Armour'] },
  {
    name: 'Wear and Tear',
    cost: 1,
    effect: '+1 to wear checks; can go below 0',
    least: -MOST_WEAR,
    most: MOST_WEAR,
    aliases: ['Wear & Tear'],
  },
  { name: 'Passive Shields', cost: 2, effect: 'soak 4 from each hit' },
  { name: 'Active Shields', cost: 2, effect: 'with an operator, soak 4 × (level + success levels)' },
  { name: 'Tractor Beam', cost: 1, effect: 'holds a ship whose Maneuvrability or Speed is within its level' },
  { name: 'Weapons', cost: 1, effect: 'a level to mount weapons in', most: 300 },
  { name: 'Spare Torpedo', ...spare },
  { name: 'Spare Heavy Torpedo', ...spare },
  { name: 'Knackered', cost: -3, effect: 'a wear check each game session', ...drawback },
  { name: 'Mortgage', cost: -3, effect: 'monthly payments', ...drawback },
  { name: 'Stolen', cost: -3, effect: 'not yours', ...drawback },
  { name: 'Annoying Squeak', cost: -1, effect: 'a quirk that cannot be mended', ...drawback },
] as const satisfies readonly Quality[];

export type QualityName = (typeof BUILT_IN)[number]['name'];
export const QUALITIES: readonly Quality[] = BUILT_IN;

export const builtIn = (name: string): Quality | undefined => QUALITIES.find((quality) => quality.name === name);

export const WEAPON_NAMES = [
  'Blaster',
  'Linked Blasters',
  'Laser',
  'Linked Laser',
  'Quad Laser',
  'Plasma Torpedo',
  'Heavy Plasma Torpedo',
] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export interface Weapon {
  base: number;
  /** For each success level. */
  bonus: number;
  levels: number;
  toHit?: number;
  /** What a launcher's further torpedoes are bought as. */
  spare?: QualityName;
  aliases: readonly string[];
}

export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
  Blaster: { base: 12, bonus: 4, levels: 1, aliases: ['Blasters'] },
  'Linked Blasters': { base: 16, bonus: 4, levels: 2, aliases: [] },
  Laser: { base: 16, bonus: 6, levels: 2, aliases: ['Lasers'] },
  'Linked Laser': { base: 20, bonus: 6, levels: 4, aliases: ['Linked Lasers'] },
  'Quad Laser': { base: 24, bonus: 4, levels: 6, aliases: ['Quad Lasers'] },
  'Plasma Torpedo': {
    base: 24,
    bonus: 4,
    levels: 3,
    spare: 'Spare Torpedo',
    aliases: ['Torpedo', 'Torpedoes', 'Plasma Torpedoes'],
  },
  'Heavy Plasma Torpedo': {
    base: 30,
    bonus: 4,
    levels: 4,
    toHit: -2,
    spare: 'Spare Heavy Torpedo',
    aliases: ['Heavy Torpedo', 'Heavy Torpedoes', 'Heavy Plasma Torp.', 'Heavy Plasma Torpedoes'],
  },
};

export const weaponNames = (name: WeaponName): string[] => [name, ...WEAPONS[name].aliases];
export const weaponDice = (name: WeaponName): string => `${WEAPONS[name].base}+${WEAPONS[name].bonus}`;
export const launcherOf = (quality: string): WeaponName | undefined =>
  WEAPON_NAMES.find((name) => WEAPONS[name].spare === quality);

const WEAPON_BY_WORD = new Map(
  WEAPON_NAMES.flatMap((name) => weaponNames(name).map((word) => [fold(word), name] as const)),
);

/** The weapon that `laser` or `fire the laser` names. */
export const weaponFired = (typed: string): WeaponName | undefined =>
  WEAPON_BY_WORD.get(fold(typed).replace(/^(fire|shoot) (the |a )?/, ''));

export interface Preset {
  name: string;
  points: number;
  levels: Partial<Record<QualityName, number>>;
}

export const RUNABOUT: Preset = { name: 'runabout', points: 21, levels: { 'Side Engines': 1 } };

export const PRESETS: readonly Preset[] = [
  { name: 'transport', points: 45, levels: { Big: 3, 'Side Engines': 1 } },
  RUNABOUT,
  { name: 'fighter', points: 39, levels: { Sturdy: 1, 'Side Engines': 2, 'Main Engines': 2, Compact: 1 } },
];
