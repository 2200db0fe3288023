import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { flag, newName, optional, text } from '../core/options.ts';
import { playerOf, requireCrew, requireFreeName, requireGm } from './crew.ts';
import type { Character, Ship, TableTurn } from './state.ts';

/** Who or what is being made. A guided builder keeps this in its offer. */
export const identitySchema = z.object({ name: z.string(), npc: z.boolean(), hidden: z.boolean() });
export type Identity = z.infer<typeof identitySchema>;

const gmFlags = {
  npc: flag("GM: make it an NPC, yours and not the crew's"),
  hidden: flag('GM: keep its numbers from the players'),
};

export const createCharacterOptions = {
  name: newName("The character's name"),
  stats: optional(text('Type the stats or skills, or leave this out for a guided builder', LIMITS.textLength)),
  ...gmFlags,
};

export const createShipOptions = { name: newName("The ship's name"), ...gmFlags };

/** Checks that the caller may make this. Whatever is hidden is the GM's. */
export function checkIdentity(turn: TableTurn, { name, npc, hidden }: Identity): Identity {
  if (npc || hidden) requireGm(turn, 'make an NPC or hide a sheet');
  requireFreeName(turn.state, name);
  return { name, npc: npc || hidden, hidden };
}

function newSheet(turn: TableTurn, identity: Identity): Ship {
  const id = turn.newId();
  turn.involve(id);
  return { id, ...checkIdentity(turn, identity) };
}

/** The shared fields of a new character, which becomes the caller's active one unless it is an NPC. */
export function newCharacter(turn: TableTurn, identity: Identity): Character {
  const sheet = newSheet(turn, identity);
  if (sheet.npc) return { ...sheet, owner: null };
  playerOf(turn.state, turn.actor.id).active = sheet.id;
  return { ...sheet, owner: turn.actor.id };
}

/** The shared fields of a new ship. */
export function newShip(turn: TableTurn, identity: Identity): Ship {
  requireCrew(turn);
  return newSheet(turn, identity);
}
