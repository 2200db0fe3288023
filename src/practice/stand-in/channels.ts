import { PermissionFlagsBits as Can, ChannelType } from 'discord-api-types/v10';
import { ApiError } from './errors.ts';
import { type Draft, isPrivate, type Message, type Messages } from './messages.ts';
import { appPermissions, type Channel, isThread, type World } from './world.ts';

const NONCE_LIFE_MS = 3 * 60_000;
const PIN_LIMIT = 250;

/** What the bot does with its own token, where it needs access and permissions that a reply does not. */
export class Channels {
  readonly #byNonce = new Map<string, Message>();
  readonly #world: World;
  readonly #messages: Messages;
  readonly #now: () => number;

  constructor(world: World, messages: Messages, now: () => number) {
    this.#world = world;
    this.#messages = messages;
    this.#now = now;
  }

  open(id: string, needed = 0n): Channel {
    const channel = this.#world.channels.get(id);
    if (!channel || channel.deleted) throw new ApiError(404, 10003, 'Unknown Channel');
    const held = appPermissions(channel);
    if (channel.guild?.state === 'removed' || !(held & Can.ViewChannel))
      throw new ApiError(403, 50001, 'Missing Access');
    if (needed & ~held) throw new ApiError(403, 50013, 'Missing Permissions');
    return channel;
  }

  send(channelId: string, draft: Draft): Message {
    const { embeds, nonce, enforce_nonce } = draft.body;
    const toSend = isThread(this.open(channelId)) ? Can.SendMessagesInThreads : Can.SendMessages;
    const extras = (embeds?.length ? Can.EmbedLinks : 0n) | (draft.files.length ? Can.AttachFiles : 0n);
    const channel = this.open(channelId, toSend | extras);
    if (channel.type === ChannelType.GuildForum)
      throw new ApiError(400, 40058, 'Cannot send a message in a forum channel');
    if (channel.locked) throw new ApiError(403, 160005, 'Thread is locked');
    if (channel.recipient?.refusesDms) throw new ApiError(403, 50007, 'Cannot send messages to this user');
    const earlier = enforce_nonce && this.#byNonce.get(String(nonce));
    if (earlier && this.#now() - earlier.sentAt < NONCE_LIFE_MS) return earlier;
    const message = this.#messages.create(channel, draft);
    if (nonce !== undefined) this.#byNonce.set(String(nonce), message);
    channel.archived = false;
    return message;
  }

  message(channelId: string, id: string, needed = 0n): Message {
    const channel = this.open(channelId, needed);
    const message = this.#messages.all.get(id);
    if (message?.channel !== channel || message.deleted || isPrivate(message)) {
      throw new ApiError(404, 10008, 'Unknown Message');
    }
    return message;
  }

  setPinned(channelId: string, id: string, pinned: boolean): void {
    const message = this.message(channelId, id, Can.PinMessages);
    if (message.channel.archived) throw new ApiError(400, 50083, 'Thread is archived');
    const pins = [...this.#messages.all.values()].filter(
      (one) => one.channel === message.channel && one.pinned && !one.deleted,
    );
    if (pinned && pins.length >= PIN_LIMIT) throw new ApiError(400, 30003, 'Maximum number of pins reached');
    message.pinned = pinned;
  }
}
