import type { Typed } from '../core/turn.ts';
import type { View } from '../core/view.ts';

export type Permission =
  | 'View Channel'
  | 'Send Messages'
  | 'Send Messages in Threads'
  | 'Embed Links'
  | 'Attach Files'
  | 'Read Message History'
  | 'Pin Messages';

/** A view that is known to fit Discord's limits, ready to go out. */
export interface Reply {
  send(): Promise<void>;
}

/** One command, press, menu choice or form, with nothing of Discord's types left in it. */
export interface Request {
  id: string;
  /** Absent in a DM. */
  guildId: string | undefined;
  channelId: string;
  /** The channel that holds this one, if this is a thread or forum post. */
  parentId: string | undefined;
  user: { id: string; name: string; roles: readonly string[]; managesServer: boolean };
  path: string;
  typed: Typed;
  /** The campaign that a pressed message was made for. */
  pressedIn: string | undefined;
  /** The largest file that a reply may carry, in bytes. */
  uploadLimit: number;
  /** Those of the permissions that the bot does not have in this channel. */
  lacks(permissions: readonly Permission[]): Permission[];
  /** Buys time for slow work. The answer must then have this visibility. */
  defer(visibility: 'public' | 'private'): Promise<void>;
  /** Renders without sending, so that a view which cannot be shown fails before anything is saved. */
  prepare(view: View, campaignId: string | undefined): Reply;
}
