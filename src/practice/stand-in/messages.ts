import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { checkMessage } from './check-message.ts';
import { ApiError } from './errors.ts';
import { freshId } from './ids.ts';
import type { Channel, User } from './world.ts';

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;

export type Control = APIComponentInMessageActionRow;
export type Row = APIActionRowComponent<Control>;

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface Attachment extends Upload {
  id: string;
  url: string;
  description?: string;
}

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Row[] | null;
  attachments?: { id: string | number; description?: string }[] | null;
  allowed_mentions?: APIAllowedMentions | null;
  flags?: number | null;
  nonce?: string | number;
  enforce_nonce?: boolean;
}

export interface Draft {
  body: MessageBody;
  files: Upload[];
}

export interface Contents {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  attachments: Attachment[];
}

/** The interaction that a message answers. */
export interface Cause {
  id: string;
  type: InteractionType;
  user: User;
  /** The command as typed, or the label pressed. */
  summary: string;
}

export interface Message extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly cause?: Cause;
  readonly sentAt: number;
  /** Who was notified: ids of users and roles, `everyone` or `here`. */
  pings: string[];
  flags: number;
  edits: number;
  pinned: boolean;
  deleted: boolean;
}

interface MessagesOptions {
  origin: string;
  lean: boolean;
  now(): number;
}

const EMPTY: Contents = { content: '', embeds: [], components: [], attachments: [] };

export const isPrivate = (message: Message): boolean => Boolean(message.flags & MessageFlags.Ephemeral);
export const isLoading = (message: Message): boolean => Boolean(message.flags & MessageFlags.Loading);

export function canSee(user: User, message: Message): boolean {
  const { guild, recipient } = message.channel;
  const isThere = guild ? guild.members.has(user.id) : recipient === user;
  return isThere && !message.deleted && (!isPrivate(message) || message.cause?.user === user);
}

/** The bot's messages, oldest first, and every file that was uploaded. */
export class Messages {
  readonly all = new Map<string, Message>();
  readonly files = new Map<string, Attachment>();
  readonly #options: MessagesOptions;

  constructor(options: MessagesOptions) {
    this.#options = options;
  }

  create(channel: Channel, draft: Draft, cause?: Cause): Message {
    const contents = this.#apply(EMPTY, draft);
    if (!this.#options.lean) checkMessage(cause ? 'reply' : 'send', draft, contents);
    const message = this.#add(channel, contents, draft.body.flags ?? 0, cause);
    if (!isPrivate(message)) message.pings = pingsOf(draft.body, cause ? ['users'] : ['users', 'roles', 'everyone']);
    return message;
  }

  createSpinner(channel: Channel, flags: number, cause: Cause): Message {
    return this.#add(channel, EMPTY, flags | MessageFlags.Loading, cause);
  }

  /** An edit notifies nobody and cannot change who sees the message. */
  edit(message: Message, draft: Draft, route: 'edit' | 'replyEdit'): Message {
    if (message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
    if (message.channel.archived) throw new ApiError(400, 50083, 'Thread is archived');
    const contents = this.#apply(message, draft);
    if (!this.#options.lean) checkMessage(route, draft, contents);
    return Object.assign(message, contents, { flags: message.flags & ~MessageFlags.Loading, edits: message.edits + 1 });
  }

  host({ name, bytes }: Upload, description?: string): Attachment {
    if (bytes.byteLength > FILE_SIZE_LIMIT) throw new ApiError(413, 40005, 'Request entity too large');
    const id = freshId();
    const url = `${this.#options.origin}/attachments/${id}/${encodeURIComponent(name)}`;
    const attachment = { id, name, bytes, url, description };
    this.files.set(id, attachment);
    return attachment;
  }

  #add(channel: Channel, contents: Contents, flags: number, cause?: Cause): Message {
    const state = { flags, pings: [], edits: 0, pinned: false, deleted: false };
    const message = { id: freshId(), channel, cause, sentAt: this.#options.now(), ...contents, ...state };
    if (!this.#options.lean) this.all.set(message.id, message);
    return message;
  }

  #apply(old: Contents, { body, files }: Draft): Contents {
    const listed = (id: string | number): { description?: string } | undefined =>
      body.attachments?.find((entry) => String(entry.id) === String(id));
    const kept = old.attachments.filter(({ id }) => body.attachments === undefined || listed(id));
    const added = this.#options.lean ? [] : files.map((file, index) => this.host(file, listed(index)?.description));
    return {
      content: body.content === undefined ? old.content : (body.content ?? ''),
      embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
      components: body.components === undefined ? old.components : (body.components ?? []),
      attachments: [...kept, ...added],
    };
  }
}

/** Only mentions in the content notify; those in embeds never do. */
function pingsOf({ content, allowed_mentions: allowed }: MessageBody, byDefault: string[]): string[] {
  const kinds: readonly string[] = allowed ? (allowed.parse ?? []) : byDefault;
  const pings = new Set<string>();
  for (const [, mark, id, crowd] of (content ?? '').matchAll(/<@([!&]?)(\d+)>|@(everyone|here)/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (crowd && kinds.includes('everyone')) pings.add(crowd);
    if (id && (kinds.includes(kind) || allowed?.[kind]?.includes(id))) pings.add(id);
  }
  return [...pings];
}
