import type { Game } from '../../src/table/game.ts';
import type { Seat } from '../support/seat.ts';
import type { Rig, Send } from './rig.ts';

/** Runs a command on a lean stand-in, which keeps no messages. */
export const run = (rig: Rig, seat: Seat, line: string) => rig.discord.run(seat, line).answered;

/** A campaign with the game's sample crew, at rest: a fight would change what a roll does as it went on. */
export async function startCampaign(rig: Rig, game: Game, seats: readonly Seat[]): Promise<void> {
  await run(rig, seats[0] as Seat, `/campaign start game:${game.id}`);
  for (const { seat, command } of game.sample) {
    if (!/^\/(fight|struggle)/.test(command)) await run(rig, seats[seat] as Seat, command);
  }
}

/** The first roll that autocomplete offers this player and that the game accepts as it stands. */
export async function usualRoll(rig: Rig, seat: Seat): Promise<Send> {
  const exchange = rig.discord.suggest(seat, '/roll what:');
  await exchange.answered;
  for (const { value } of exchange.choices ?? []) {
    const send = rig.discord.prepare(seat, '/roll', { what: String(value) });
    if (JSON.stringify(await send().answered).includes('🎲')) return send;
  }
  throw new Error(`${seat.name} has nothing to roll.`);
}
