import { z } from 'zod';
import { declarer } from '../../core/command.ts';
import { offerFields, offers } from '../../core/offers.ts';
import { many, one, type StateOf } from '../../core/sheets.ts';
import type { Turn } from '../../core/turn.ts';
import { identitySchema } from '../../table/creation.ts';
import { characterFields, shipFields, tableKinds } from '../../table/state.ts';
import { HIGHEST_BONUS, HIGHEST_RANK, SIDES, STATS, sum } from './rules.ts';

/** Limits of ours, not rules of the game. */
export const MOST = {
  npcRank: 30,
  dice: 100,
  target: 200,
  points: 999,
  resources: 9999,
  skills: 40,
  traits: 20,
  complications: 50,
  assets: 100,
  contenders: 50,
  exchanges: 20,
  unfinishedTests: 25,
  recentRollers: 50,
} as const;

const natural = z.int().nonnegative();
/** Whatever sizes a pool is bounded here too, so that no imported file can hang a roll or its odds. */
const dice = natural.max(MOST.dice);
const stat = z.enum(STATS);
const stats = z.record(stat, dice);
const skillSchema = z.object({ name: z.string(), stat, rank: dice, specialty: z.boolean() });

const characterSchema = z.object({
  ...characterFields,
  stats,
  skills: z.array(skillSchema.extend({ id: z.string() })),
  /** A trait's bonus counts once a GM has agreed to it. */
  traits: z.array(
    z.object({ id: z.string(), name: z.string(), bonus: natural.max(HIGHEST_RANK), agreed: z.boolean() }),
  ),
  outfit: z.object({ name: z.string() }).optional(),
  /** The bonuses of the starting gear that has yet to be named. */
  gearToChoose: z.array(natural),
  /** `name` is the stat or skill that it falls on. */
  complications: z.array(z.object({ name: z.string(), amount: z.int().positive(), note: z.string().optional() })),
  points: z.object({ stat: natural, skill: natural }),
  /** A skill or stat, then what it is rolled with. */
  orders: z.array(z.object({ name: z.string() })),
});

const assetSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['facility', 'specialist']),
  bonus: z.int().positive().max(HIGHEST_BONUS),
  travelling: z.boolean(),
});

/** A settlement is kept as a ship, because either can be the home. */
const homeSchema = z.object({ ...shipFields, form: z.enum(['settlement', 'ship']), assets: z.array(assetSchema) });

const poolSchema = z.object({
  /** The skill, or the stat if it is rolled alone. */
  name: z.string(),
  stat,
  specialty: z.boolean(),
  parts: z
    .array(z.object({ name: z.string(), dice: z.int(), signed: z.boolean() }))
    .refine((parts) => sum(parts.map((part) => part.dice)) <= MOST.dice),
});

/** A roll, kept while it can be rerolled or joined. Rolls with the same `test` are added together. */
const rollSchema = z.object({
  ...offerFields,
  roller: z.string(),
  test: z.string(),
  /** Whose test it is. */
  leader: z.string(),
  /** What the leader rolled, or is to roll. */
  task: z.object({ name: z.string() }),
  pool: poolSchema,
  faces: z.array(z.int()),
  target: natural.optional(),
  note: z.string().optional(),
  marked: z.boolean(),
  secret: z.boolean(),
  inStruggle: z.boolean(),
  /** A complication has already bought it a reroll. */
  strained: z.boolean(),
  /** Luck that a GM has used on it in secret, and has yet to take off the sheet. */
  owed: z.int().positive().optional(),
});

const moveSchema = z.object({
  exchange: natural,
  successes: natural,
  failures: natural,
  /** What was rolled, and in which test. A pass has neither. */
  name: z.string().optional(),
  test: z.string().optional(),
});

/** A character, or an NPC that is only a name and a pool. */
const contenderSchema = z.object({
  character: z.string().optional(),
  name: z.string().optional(),
  dice: dice.optional(),
  side: z.enum(SIDES),
  moves: z.array(moveSchema),
});

const struggleSchema = z
  .object({
    id: z.string(),
    goal: z.string(),
    npcsFirst: z.boolean(),
    exchange: z.int().positive(),
    exchanges: z.int().positive(),
    contenders: z.array(contenderSchema).max(MOST.contenders),
  })
  .refine(({ exchange, exchanges }) => exchanges - exchange <= MOST.exchanges);

export const kinds = {
  ...tableKinds,
  characters: many(characterSchema),
  ships: many(homeSchema),
  struggle: one(struggleSchema),
  /** The goal that the crew has just failed to reach. */
  defeat: one(z.object({ goal: z.string() })),
  /** Rerolls used this game session. Off the character's sheet, so that they block no undo. */
  luck: many(z.object({ id: z.string(), character: z.string(), spent: z.int().positive() })),
  rolls: offers(rollSchema),
  builds: offers(z.object({ ...offerFields, identity: identitySchema, stats, skills: z.array(skillSchema) })),
  /** What was typed, kept while the rest of a command is chosen by button. */
  drafts: offers(
    z.object({
      ...offerFields,
      note: z.string().optional(),
      text: z.string().optional(),
      bonuses: z.array(z.string()).optional(),
    }),
  ),
  /** A complication that a GM may give to one who lost a Struggle. */
  setbacks: offers(z.object({ ...offerFields, name: z.string() })),
};

export type State = StateOf<typeof kinds>;
export type SailTurn = Turn<State>;
export type Character = z.infer<typeof characterSchema>;
export type Skill = z.infer<typeof skillSchema>;
export type Home = z.infer<typeof homeSchema>;
export type Asset = z.infer<typeof assetSchema>;
export type Pool = z.infer<typeof poolSchema>;
export type Roll = z.infer<typeof rollSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Contender = z.infer<typeof contenderSchema>;
export type Struggle = z.infer<typeof struggleSchema>;

export const command = declarer<SailTurn>();
