import { z } from 'zod';
import { declarer } from '../../core/command.ts';
import { offerFields, offers } from '../../core/offers.ts';
import { always, many, one, type StateOf } from '../../core/sheets.ts';
import type { Turn } from '../../core/turn.ts';
import { identitySchema } from '../../table/creation.ts';
import { choiceSetting } from '../../table/settings.ts';
import { characterFields, shipFields, tableKinds } from '../../table/state.ts';
import {
  LEAST_ENDURANCE,
  MOST_DICE,
  MOST_ENDURANCE,
  MOST_OF_EACH,
  MOST_RUIN,
  STARTING_RUIN,
  TECH_SKILLS,
} from './rules.ts';
import { ACTIONS, ATMOSPHERE_SEGMENTS, CONDITIONS, WAYS } from './ship-rules.ts';

export const CRED = 'Cred';
export const TOKEN = 'Hunt token';
export const PROJECTS = ['armour', 'weapon', 'heavy weapon', 'Supply box'] as const;

const id = z.string();
const amount = z.int().nonnegative();
/** Above anything that play can reach, so that an imported file cannot ask for a million dice or boxes. */
const few = amount.max(100);
const face = z.int().min(1).max(6);
const faces = z.array(face).max(MOST_DICE);
const named = z.object({ name: z.string() });
const boxes = z.object({ most: few, marked: few });
const endurance = z.int().min(LEAST_ENDURANCE).max(MOST_ENDURANCE);
const condition = z.enum(CONDITIONS);
const action = z.enum(ACTIONS);

/** The choices that follow a pick, made ahead so that the round need not stop. What is left out has a default. */
const planSchema = z.object({
  action: action.optional(),
  spend: z.array(z.enum(WAYS)).optional(),
  supply: few.optional(),
  condition: condition.optional(),
  dark: z.boolean().optional(),
  bargain: z.boolean().optional(),
  /** Stop the round to see the ship dice before spending them. */
  look: z.boolean().optional(),
  destroy: z.boolean().optional(),
  saveArmour: z.boolean().optional(),
});

const characterSchema = z.object({
  ...characterFields,
  job: named.optional(),
  tech: z.array(z.enum(TECH_SKILLS)),
  skills: z.array(named),
  ruin: z.int().min(STARTING_RUIN).max(MOST_RUIN),
  conditions: z.array(named),
  armour: boxes,
  /** What an NPC's attackers must reach on foot. */
  endurance: endurance.optional(),
  orders: planSchema.optional(),
});

const foeSchema = z.object({
  endurance,
  worn: amount,
  guns: amount.max(MOST_DICE),
  fate: z.enum(['crippled', 'destroyed']).optional(),
  /** Made for one fight, and cleared away afterwards. */
  passing: z.boolean(),
});

const shipSchema = z.object({
  ...shipFields,
  conditions: z.array(condition).max(CONDITIONS.length),
  armour: boxes,
  supply: boxes,
  weapons: z.array(z.object({ name: z.string(), heavy: z.boolean() })).max(MOST_OF_EACH),
  /** Segments filled, while the clock runs. */
  atmosphere: amount.max(ATMOSPHERE_SEGMENTS).optional(),
  /** What the GM put in the clock's place. */
  consequence: z.object({ text: z.string() }).optional(),
  /** The numbers of a GM's ship. */
  foe: foeSchema.optional(),
});

const pickSchema = planSchema.extend({
  who: id,
  action,
  /** The enemy that is shot at or hailed, or the crewmate who is helped or boosted. */
  vs: id.optional(),
  /** An index into the ship's weapons, which cannot change during a fight. */
  weapon: amount.optional(),
  boosts: z.array(z.enum(WAYS)),
  rolled: z.boolean(),
});

const fightSchema = z.object({
  id,
  round: z.int().positive(),
  ship: id,
  weakPoint: face,
  enemies: z.array(z.object({ ship: id, since: z.int() })),
  flyAway: boxes,
  /** Player characters who take no part. */
  absent: z.array(id),
  picks: z.array(pickSchema),
  /** Characters' ids and actions that go ahead of the usual order. */
  order: z.array(z.string()),
  rolling: z.boolean(),
  /** Ship dice that have been earned and wait to be spent. `bonus` is what the next repair roll gains. */
  held: z.object({ who: id, dice: few, bonus: amount }).optional(),
  /** Maneuver Dice not yet rolled, and the 4s or better that have not yet prevented a Condition. */
  evasion: z.object({ dice: few, dodges: amount }),
  /** Shots that the GM has called for the end of this round. */
  volleys: z.array(z.object({ ship: id, dice: amount.max(MOST_DICE) })),
});

const riskSchema = z.object({
  ...offerFields,
  hand: z.object({ light: faces, dark: faces, help: faces, dropped: face.optional() }),
  /** In the order of the Help dice. */
  helpers: z.array(z.object({ who: id, hurt: z.boolean() })),
  secret: z.boolean(),
  repair: z.object({ ship: id, condition }).optional(),
  comms: z.object({ vs: id.optional() }).optional(),
});

const meleeSchema = z.object({
  ...offerFields,
  vs: id.optional(),
  endurance: endurance.optional(),
  fighters: z.array(z.object({ who: id, weakPoints: z.array(face) })),
  extraDice: amount,
  rolls: amount,
  secret: z.boolean(),
});

export const kinds = {
  ...tableKinds,
  characters: many(characterSchema),
  ships: many(shipSchema),
  fight: one(fightSchema),
  prices: always(z.partialRecord(z.enum(PROJECTS), amount), {}),
  /** Help that waits for the receiver's next Risk Roll with a dark die. */
  pledges: many(z.object({ id, from: id, to: id })),
  builds: offers(z.object({ ...offerFields, identity: identitySchema })),
  /** A Risk Roll whose dice are still to be chosen, kept because no button could hold its note. */
  notedRisks: offers(
    z.object({
      ...offerFields,
      note: z.string(),
      vs: id.optional(),
      modifier: z.int().min(-MOST_DICE).max(MOST_DICE).optional(),
      secret: z.boolean(),
    }),
  ),
  /** How someone helps, kept while they choose whom by button. */
  helpNotes: offers(z.object({ ...offerFields, note: z.string() })),
  /** A Risk Roll that can still be pushed or helped. */
  risks: offers(riskSchema),
  /** Combat on foot that is neither won nor fled. */
  melees: offers(meleeSchema),
  /** A Contest roll that its rival has yet to answer. */
  contests: offers(z.object({ ...offerFields, vs: id.optional(), faces: z.array(face).max(2 * MOST_DICE) })),
  /** What a secret roll will put on the sheet, if pressed. */
  tolls: offers(
    z.object({
      ...offerFields,
      ruin: amount,
      tokens: z.enum(['lose all', 'gain one']).optional(),
      soakable: z.boolean(),
    }),
  ),
  /** Ruin that a piece of armour can still cancel. */
  soaks: offers(z.object({ ...offerFields, ruin: amount })),
  /** Conditions that a ship's armour stopped, should the crew rather keep the armour. */
  deflections: offers(z.object({ ...offerFields, hits: few, first: condition.optional() })),
  /** A crippled ship that its gunner may yet call destroyed. */
  verdicts: offers(z.object({ ...offerFields, ship: id })),
};

export type State = StateOf<typeof kinds>;
export type TrophyTurn = Turn<State>;
export type Character = z.infer<typeof characterSchema>;
export type Ship = z.infer<typeof shipSchema>;
export type Enemy = Ship & { foe: z.infer<typeof foeSchema> };
export type Fight = z.infer<typeof fightSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Move = z.infer<typeof pickSchema>;
export type Risk = z.infer<typeof riskSchema>;
export type Melee = z.infer<typeof meleeSchema>;
export type Toll = Omit<State['tolls'][string], 'id' | 'holder'>;
export type Project = (typeof PROJECTS)[number];

export const isEnemy = (sheet: Character | Ship | undefined): sheet is Enemy =>
  sheet !== undefined && 'foe' in sheet && sheet.foe !== undefined;

export const command = declarer<TrophyTurn>();

export const stationDice = choiceSetting(
  'station-dice',
  'Whether each die of a Fly, Engineering or Repair roll earns ship dice, or only the highest',
  ['each', 'highest'],
);
export const enduranceRule = choiceSetting('endurance', "Whether a shot must reach a ship's Endurance, or exceed it", [
  'reach',
  'exceed',
]);
export const sixesRule = choiceSetting(
  'sixes',
  "Whether a missed shot's 6s are rolled again to lower Endurance, or each lowers it by 1",
  ['reroll', 'flat'],
);
export const techLimit = choiceSetting('tech-skills', 'How many Tech Skills a new character may take', ['any', 'one']);
