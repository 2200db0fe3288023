import { z } from 'zod';
import { declarer } from '../../core/command.ts';
import { offerFields, offers } from '../../core/offers.ts';
import { many, one, type StateOf } from '../../core/sheets.ts';
import type { Turn } from '../../core/turn.ts';
import { identitySchema } from '../../table/creation.ts';
import { choiceSetting } from '../../table/settings.ts';
import { characterFields, shipFields, tableKinds } from '../../table/state.ts';
import { MOST_DICE, MOST_IN_A_POOL, MOST_STUFF, MOST_UPGRADES, SKILLS } from './rules.ts';

export const ORDERS = ['shoot back', 'attack'] as const;

const skill = z.enum(SKILLS);
const dice = z.int().min(0).max(MOST_DICE);
const bodyFields = {
  wounds: z.int().nonnegative(),
  maxWounds: z.int().positive(),
  treated: z.boolean(),
};

const characterSchema = z.object({
  ...characterFields,
  ...bodyFields,
  bleeding: z.boolean(),
  skills: z.record(skill, z.int().nonnegative()),
  stuff: z.array(z.object({ skill, name: z.string() })).max(MOST_STUFF),
  /** Has had the one roll, even if a GM has since taken its result away. */
  rolledStuff: z.literal(true).optional(),
  orders: z.array(z.enum(ORDERS)),
});

const shipSchema = z.object({
  ...shipFields,
  ...bodyFields,
  /** The dice that a GM's ship rolls for everything. */
  crew: z.int().nonnegative(),
  stations: z.partialRecord(skill, z.string()),
  upgrades: z.array(z.object({ name: z.string() })).max(MOST_UPGRADES),
});

const fightSchema = z.object({
  id: z.string(),
  round: z.int().positive(),
  enemies: z.array(z.string()),
  /** Player characters who take no part. */
  absent: z.array(z.string()),
  acted: z.array(z.string()),
});

export const kinds = {
  ...tableKinds,
  characters: many(characterSchema),
  ships: many(shipSchema),
  fight: one(fightSchema),
  /** Dice lent with Help, waiting for the receiver's next roll of that skill. */
  gifts: many(
    z.object({
      id: z.string(),
      from: z.string(),
      to: z.string(),
      skill,
      dice,
      note: z.string().optional(),
    }),
  ),
  builds: offers(z.object({ ...offerFields, identity: identitySchema, skills: z.record(skill, dice) })),
  /** A Help's note, kept while its skills are chosen by button. */
  helpNotes: offers(z.object({ ...offerFields, note: z.string() })),
  /** Held by whoever missed, so that one enemy can owe a shot to several. */
  returnShots: offers(z.object({ ...offerFields, shooter: z.string(), at: z.string(), target: z.int().min(2).max(6) })),
  /** Successes that cost Wounds only if pressed. */
  blows: offers(z.object({ ...offerFields, at: z.string(), hits: z.int().min(1).max(MOST_IN_A_POOL) })),
};

export type State = StateOf<typeof kinds>;
export type SublightTurn = Turn<State>;
export type Character = z.infer<typeof characterSchema>;
export type Ship = z.infer<typeof shipSchema>;
export type Fighter = Character | Ship;
export type Fight = z.infer<typeof fightSchema>;
export type Gift = State['gifts'][string];

export const command = declarer<SublightTurn>();

export const helpCap = choiceSetting(
  'help-cap',
  "Whether the receiver's dice cap each helper's gift, or all gifts together",
  ['each', 'total'],
);
