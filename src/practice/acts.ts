import { z } from 'zod';
import type { Act, Outcome } from './protocol.ts';
import type { Room } from './room.ts';
import { NotSent } from './stand-in/errors.ts';
import type { Exchange } from './stand-in/exchange.ts';
import { canSee, isPrivate, type Message, type Upload } from './stand-in/messages.ts';
import type { Actor, User } from './stand-in/world.ts';

/** Discord's own deadline, and a little for the answer to be recorded. */
const PATIENCE_MS = 3500;

const text = z.string();
const texts = z.array(text);

export const ActSchema: z.ZodType<Act> = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['run', 'suggest']), line: text, values: z.record(text, text), fileOptions: texts }),
  z.object({ kind: z.literal('use'), message: text, customId: text, values: texts }),
  z.object({ kind: z.literal('submit'), form: text, answers: z.record(text, z.union([text, texts])) }),
  z.object({ kind: z.literal('dismiss'), message: text }),
  z.object({ kind: z.literal('sample'), game: text }),
]);

/** Does what the page asks, as Discord's app would, and waits for the bot's first answer. */
export async function perform(room: Room, actor: Actor, act: Act, files: Upload[]): Promise<Outcome> {
  try {
    if (act.kind === 'sample') await seatSampleCrew(room, act.game);
    else if (act.kind === 'dismiss') dismiss(room, visibleMessage(room, actor, act.message));
    else {
      const { token, modal, choices } = await answered(room, send(room, actor, act, files));
      return { choices, form: modal && { id: token, modal } };
    }
    return {};
  } catch (error) {
    if (error instanceof NotSent) return { problem: error.message };
    throw error;
  }
}

function send(room: Room, actor: Actor, act: Exclude<Act, { kind: 'sample' | 'dismiss' }>, files: Upload[]): Exchange {
  const { discord } = room;
  if (act.kind === 'use') {
    const message = visibleMessage(room, actor, act.message);
    const controls = message.components.flatMap((row) => row.components);
    const control = controls.find((candidate) => 'custom_id' in candidate && candidate.custom_id === act.customId);
    if (!control) throw new NotSent('That message has just changed. Look again.');
    return discord.interactions.use(actor, message, control, act.values);
  }
  if (act.kind === 'submit') {
    const opener = discord.interactions.find(act.form);
    if (opener?.user !== actor.user) throw new NotSent('That form has closed. Open it again.');
    return discord.interactions.submit(opener, act.answers);
  }
  const uploads = Object.fromEntries(act.fileOptions.map((name, index) => [name, files[index]]));
  return discord[act.kind](actor, act.line, { ...act.values, ...uploads });
}

async function answered({ discord }: Room, exchange: Exchange): Promise<Exchange> {
  if (await discord.until(() => exchange.answer, PATIENCE_MS)) return exchange;
  throw new NotSent('The application did not respond.');
}

function visibleMessage({ discord }: Room, { user }: Actor, id: string): Message {
  const message = discord.messages.all.get(id);
  if (!message || !canSee(user, message)) throw new NotSent('That message is gone.');
  return message;
}

function dismiss({ discord }: Room, message: Message): void {
  if (!isPrivate(message)) throw new NotSent('Only a private reply can be dismissed.');
  message.deleted = true;
  discord.changed();
}

async function seatSampleCrew(room: Room, gameId: string): Promise<void> {
  const table = room.tables.find(({ game }) => game.id === gameId);
  if (!table) throw new NotSent('There is no such game.');
  const { game, channel } = table;
  const run = (seat: number, line: string): Promise<Exchange> =>
    answered(room, room.discord.run({ user: room.seats[seat] as User, channel }, line));

  const { original: started } = await run(0, `/campaign start game:${game.id} name:${game.name} practice`);
  if (started && isPrivate(started)) {
    // It was refused because the crew is here from an earlier visit, so show them instead.
    dismiss(room, started);
    await run(1, '/party');
    return;
  }
  for (const { seat, command } of game.sample) await run(seat, command);
}
