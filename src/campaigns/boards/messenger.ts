import type { Card } from '../../core/view.ts';
import type { Posted } from '../../store/boards.ts';

/**
 * `gone`: the channel was deleted. `stale`: the message is deleted or cannot be edited, but a new one can be posted.
 * `forbidden`: a permission is missing or the thread is locked. `unreachable`: Discord may or may not have done it.
 */
export type Obstacle = 'gone' | 'stale' | 'forbidden' | 'unreachable';

export class Undelivered extends Error {
  constructor(
    readonly obstacle: Obstacle,
    cause: unknown,
  ) {
    super(`Discord did not take a message (${obstacle})`, { cause });
  }
}

export interface Letter {
  campaignId: string;
  card: Card;
}

/** Speaks in a channel unprompted. Each request that fails throws `Undelivered`. */
export interface Messenger {
  /** Whether the server is on one of this process's shards, has the bot, and is not in an outage. */
  serves(guildId: string): boolean;
  /** The channel that holds this one, if it is a thread or forum post. */
  parentOf(channelId: string): Promise<string | undefined>;
  /** Discord drops a second message with the same `identity` that comes within a few minutes. */
  post(channelId: string, letter: Letter, identity: string): Promise<Posted>;
  edit(message: Posted, letter: Letter): Promise<void>;
  pin(message: Posted): Promise<void>;
  remove(message: Posted): Promise<void>;
  linkTo(guildId: string, message: Posted): string;
}

/** Runs a request, and gives what stood in its way, if anything did. */
export async function obstacleTo(request: Promise<unknown>): Promise<Obstacle | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof Undelivered) return error.obstacle;
    throw error;
  }
}
