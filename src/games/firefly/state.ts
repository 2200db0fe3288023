import { z } from 'zod';
import { declarer } from '../../core/command.ts';
import { offerFields, offers } from '../../core/offers.ts';
import { always, many, one, type StateOf } from '../../core/sheets.ts';
import type { Turn } from '../../core/turn.ts';
import { choiceSetting } from '../../table/settings.ts';
import { characterFields, shipFields, tableKinds } from '../../table/state.ts';
import { ACTION_NAMES, BODY_TESTS } from './rolls/actions.ts';
import { ATTRIBUTES, POOLS } from './rules.ts';
import { WEAPON_NAMES } from './ship/catalogue.ts';
import { FAULT_KINDS } from './ship/tables.ts';

export const POSTS = ['Pilot', 'Gunner', 'Sensors', 'Shields', 'Engineer', 'Medic', 'Passenger'] as const;
export const ORDERS = ['Evade', 'Fire', 'Evade and fire', 'Aim', 'Shields', 'Repair', 'Flee', 'Pass'] as const;
export const BOOSTS = ['roll', 'damage', 'destruction'] as const;
export const DRAMA_USES = [...BOOSTS, 'heal', 'twist'] as const;

export const MOST_TESTS_OWED = 99;
/** Of a character's skills or qualities, a ship's weapons, or the ships in a fight. */
export const MOST_LISTED = 50;

/** Far beyond anything that play reaches, so that an imported sheet cannot make a sum run away. */
const whole = z.int().min(-1_000_000).max(1_000_000);
const natural = whole.nonnegative();
const weapon = z.enum(WEAPON_NAMES);
const priced = z.object({ name: z.string(), cost: whole });

const characterSchema = z.object({
  ...characterFields,
  attributes: z.record(z.enum(ATTRIBUTES), natural),
  skills: z.array(z.object({ name: z.string(), level: natural })).max(MOST_LISTED),
  /** A drawback's cost is negative. */
  qualities: z.array(priced).max(MOST_LISTED),
  /** Points from the GM, beyond those that everyone starts with. */
  awarded: z.record(z.enum(POOLS), z.int()),
  /** Quality Points put into ships. It changes with each share, so that an undo cannot spend a point twice. */
  invested: natural,
  drama: natural,
  damage: natural,
  condition: z.enum(['awake', 'unconscious', 'dead']),
  testsOwed: z.array(z.enum(BODY_TESTS)),
  orders: z.enum(ORDERS).optional(),
});

const faultSchema = z.object({
  kind: z.enum(FAULT_KINDS),
  /** A location, or which weapon. */
  part: z.string().optional(),
});

const shipSchema = z.object({
  ...shipFields,
  granted: natural,
  shares: z.array(z.object({ character: z.string(), points: z.int().positive() })),
  /** `paid` has the price of each level when it was bought, so a new price list refunds nothing. */
  qualities: z.array(z.object({ name: z.string(), level: z.int().min(-999).max(999), paid: z.array(z.int()) })),
  /** `bought` is how many Weapons levels came with it, and go with it. */
  weapons: z.array(z.object({ kind: weapon, bought: natural })).max(MOST_LISTED),
  approved: z.boolean(),
  /** What a GM's ship adds to every roll, in place of an attribute and a skill. */
  crew: natural,
  stations: z.array(z.object({ character: z.string(), post: z.enum(POSTS) })),
  // What play changes stays apart from what was bought, so that play never moves the points.
  damage: natural,
  faults: z.array(faultSchema),
  fired: z.partialRecord(weapon, z.int()),
  upkeep: z.int(),
  dramaSpent: z.int(),
  boosts: z.array(z.enum(BOOSTS)),
  testsOwed: natural.max(MOST_TESTS_OWED),
  destroyed: z.boolean(),
});

const planSchema = z.object({
  by: z.string(),
  ship: z.string(),
  action: z.enum([...ACTION_NAMES, 'Pass', 'Release']),
  vs: z.string().optional(),
  weapon: weapon.optional(),
  mending: z.string().optional(),
  drama: z.boolean().optional(),
  dramaDamage: z.boolean().optional(),
  extras: z.array(z.object({ name: z.string(), value: whole })).optional(),
  speed: z.int().optional(),
  note: z.string().optional(),
});

const fightSchema = z.object({
  id: z.string(),
  round: z.int().positive(),
  ships: z
    .array(z.object({ ship: z.string(), initiative: z.int(), fled: z.boolean(), removed: z.boolean().optional() }))
    .max(MOST_LISTED),
  /** Characters who take no part. */
  absent: z.array(z.string()),
  plans: z.array(planSchema),
  holds: z.array(z.object({ by: z.string(), held: z.string() })),
});

const voteSchema = z.object({
  id: z.string(),
  ship: z.string(),
  use: z.enum(DRAMA_USES),
  note: z.string().optional(),
  ballots: z.array(z.object({ character: z.string(), aye: z.boolean() })),
});

export const kinds = {
  ...tableKinds,
  characters: many(characterSchema),
  ships: many(shipSchema),
  /** The GM's own costs, and qualities that the GM has added. */
  prices: always(z.object({ list: z.array(priced) }), { list: [] }),
  fight: one(fightSchema),
  votes: many(voteSchema),
  /** Success levels waiting for a ship's next shot at `at`, or at anything. */
  aims: many(z.object({ id: z.string(), ship: z.string(), at: z.string().optional(), levels: natural.max(999) })),
  /** What a secret roll would do to a sheet, if its roller chooses to show it. */
  consequences: offers(z.object({ ...offerFields, at: z.string(), harms: z.boolean(), amount: natural })),
};

export type State = StateOf<typeof kinds>;
export type FireflyTurn = Turn<State>;
export type Character = z.infer<typeof characterSchema>;
export type Ship = z.infer<typeof shipSchema>;
export type Body = Character | Ship;
export type Fault = z.infer<typeof faultSchema>;
export type Fight = z.infer<typeof fightSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Vote = z.infer<typeof voteSchema>;

export const isPerson = (body: Body): body is Character => 'owner' in body;

export const command = declarer<FireflyTurn>();

export const tractorSetting = choiceSetting(
  'tractor',
  "Whether a tractor beam must match either of a ship's Maneuvrability and Speed, or both",
  ['either', 'both'],
);
