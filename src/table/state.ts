import { z } from 'zod';
import { declarer } from '../core/command.ts';
import { offers } from '../core/offers.ts';
import { always, many, type StateOf } from '../core/sheets.ts';
import type { Turn } from '../core/turn.ts';
import { callSchema } from './asks/state.ts';
import { clockSchema } from './clocks/state.ts';
import { itemSchema } from './items/state.ts';
import { macroSchema } from './notation/state.ts';
import { noteSchema } from './notes/state.ts';

/** A game's ship schema starts with these. `hidden` hides the numbers, not the name. */
export const shipFields = {
  id: z.string(),
  name: z.string(),
  npc: z.boolean(),
  hidden: z.boolean(),
  about: z.string().optional(),
};

/** A game's character schema starts with these. An NPC has no owner. */
export const characterFields = { ...shipFields, owner: z.string().nullable(), portrait: z.string().optional() };

const playerSchema = z.object({
  /** The Discord user's id. */
  id: z.string(),
  active: z.string().optional(),
  away: z.enum(['skip', 'orders']).optional(),
  /** Has agreed to be pinged by reminders. */
  reminders: z.boolean().optional(),
});

/** What every campaign stores. A game spreads this and replaces `characters` and `ships` with its own. */
export const tableKinds = {
  gms: always(z.object({ users: z.array(z.string()), role: z.string().optional() }), { users: [] }),
  settings: always(z.record(z.string(), z.string()), {}),
  /** The latest game session, with the numbers of the actions that started and ended it. */
  session: always(z.object({ number: z.int(), started: z.int(), ended: z.int().nullable() }), {
    number: 0,
    started: 0,
    ended: 0,
  }),
  players: many(playerSchema),
  characters: many(z.object(characterFields)),
  ships: many(z.object(shipFields)),
  items: many(itemSchema),
  clocks: many(clockSchema),
  notes: many(noteSchema),
  calls: offers(callSchema),
  macros: many(macroSchema),
};

export type TableState = StateOf<typeof tableKinds>;
export type TableTurn = Turn<TableState>;
export type Player = z.infer<typeof playerSchema>;
export type CharacterOf<State extends TableState> = State['characters'][string];
export type ShipOf<State extends TableState> = State['ships'][string];
export type Character = CharacterOf<TableState>;
export type Ship = ShipOf<TableState>;

export const command = declarer<TableTurn>();
