import { createHash } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  type Client,
  DiscordAPIError,
  RESTJSONErrorCodes as ErrorCode,
  messageLink,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Letter, type Messenger, type Obstacle, Undelivered } from '../campaigns/boards/messenger.ts';
import { type Message, render } from './render.ts';
import { parentOfThread } from './threads.ts';

const LONGEST_NONCE = 25;
const REMEMBERED_CHANNELS = 10_000;

const OBSTACLES: Readonly<Record<string, Obstacle>> = {
  [ErrorCode.UnknownChannel]: 'gone',
  [ErrorCode.UnknownMessage]: 'stale',
  [ErrorCode.InvalidActionOnArchivedThread]: 'stale',
  [ErrorCode.MaximumNumberOfEditsToMessagesOlderThanOneHourReached]: 'stale',
};

async function delivered<Result>(request: Promise<unknown>): Promise<Result> {
  try {
    return (await request) as Result;
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw new Undelivered('unreachable', error);
    if (error.code === ErrorCode.InvalidFormBodyOrContentType) throw error;
    throw new Undelivered(OBSTACLES[error.code] ?? 'forbidden', error);
  }
}

/** Boards turn their pages, so the first message is all that is ever posted. */
const bodyOf = ({ card, campaignId }: Letter): Message | undefined => render(card, campaignId)[0];

export function createMessenger({ guilds, rest }: Client): Messenger {
  const parents = new LRUCache<string, { id: string | undefined }>({ max: REMEMBERED_CHANNELS });
  return {
    serves: (guildId) => guilds.cache.get(guildId)?.available ?? false,
    async parentOf(channelId) {
      const parent = parents.get(channelId) ?? {
        id: parentOfThread(await delivered<APIChannel>(rest.get(Routes.channel(channelId)))),
      };
      parents.set(channelId, parent);
      return parent.id;
    },
    async post(channelId, letter, identity) {
      const nonce = createHash('sha256').update(identity).digest('base64url').slice(0, LONGEST_NONCE);
      const body = { ...bodyOf(letter), nonce, enforce_nonce: true };
      const { id } = await delivered<APIMessage>(rest.post(Routes.channelMessages(channelId), { body }));
      return { channelId, messageId: id };
    },
    edit: ({ channelId, messageId }, letter) =>
      delivered(rest.patch(Routes.channelMessage(channelId, messageId), { body: bodyOf(letter) })),
    pin: ({ channelId, messageId }) => delivered(rest.put(Routes.channelMessagesPin(channelId, messageId))),
    remove: ({ channelId, messageId }) => delivered(rest.delete(Routes.channelMessage(channelId, messageId))),
    linkTo: (guildId, { channelId, messageId }) => messageLink(channelId, messageId, guildId),
  };
}
