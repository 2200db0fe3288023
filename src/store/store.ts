import type { Boards, Chore } from './boards.ts';
import type { Roster } from './roster.ts';

/** The store keeps JSON as text and never looks inside it, so a damaged sheet can still be read out. */
export interface StoredSheet {
  kind: string;
  /** Empty for a kind that a campaign has only one of. */
  id: string;
  data: string;
}

export interface CampaignInfo {
  id: string;
  guildId: string;
  game: string;
  name: string;
  /** Actions up to this number cannot be undone. */
  undoFloor: number;
}

export interface StoredCampaign extends CampaignInfo {
  /** The latest action's number, with that action's tally, read in one snapshot with the sheets. */
  number: number;
  tally: string;
  sheets: StoredSheet[];
}

export interface StoredAction {
  number: number;
  /** Unique, so that a redelivered interaction is saved once. Null for imported actions. */
  interactionId: string | null;
  at: Date;
  userId: string;
  userName: string;
  byGm: boolean;
  path: string;
  /** Ids of the characters and ships involved, each followed by a space. */
  subjects: string;
  /** What everyone may read; null leaves no public trace. */
  summary: string | null;
  /** What only the author and the GMs may read. */
  secret: string | null;
  /** What revealing a secret roll would tell everyone; null for any other action. */
  sealed: string | null;
  /** Both texts, folded for searching. */
  words: string;
  /** JSON: the faces rolled. */
  dice: string;
  /** JSON: each changed sheet, before and after. */
  changes: string;
  /** JSON: the campaign's face counts so far, so that statistics never read the whole log. */
  tally: string;
  notable: boolean;
  undoable: boolean;
  undoes: number | null;
  undoneBy: number | null;
  revealedBy: number | null;
}

/** Changes to a campaign that are not sheets. */
export interface Amendments {
  /** Creates the campaign along with its first action. */
  create?: CampaignInfo;
  rename?: string;
  /** Links a channel. If it is already linked, the commit is a conflict. */
  link?: string;
  unlink?: string;
  /** Marks the secret roll of this number as revealed. */
  reveals?: number;
  /** Raises the undo floor to this action. */
  barsUndo?: boolean;
  /** Brings a staged campaign into sight. */
  goesLive?: boolean;
}

/** One action and all that it changes, saved whole or not at all. An undo also marks the action it undoes. */
export interface Commit extends Amendments {
  guildId: string;
  campaignId: string;
  action: StoredAction;
  /** Null data deletes the sheet. */
  sheets: { kind: string; id: string; data: string | null }[];
  chores?: readonly Chore[];
}

/** `conflict`: the number was taken or the campaign is gone. `duplicate`: this interaction is already saved. */
export type CommitOutcome = 'saved' | 'conflict' | 'duplicate';

export interface Location {
  channelId: string;
  campaignId: string;
  /** The campaign's latest action. */
  number: number;
}

export interface LogQuery {
  campaignId: string;
  /** Both bounds are exclusive. */
  before?: number;
  after?: number;
  order: 'newest' | 'oldest';
  limit: number;
  userId?: string;
  subject?: string;
  /** Literal text that `words` must contain. */
  containing?: string;
  notable?: true;
  /** Only actions that changed a sheet: of any kind, or of the one named. */
  changing?: true | string;
}

/** The database could not be reached or written. `unsure` means a commit's outcome could not be looked up. */
export class StoreUnavailable extends Error {
  constructor(
    cause: unknown,
    readonly unsure: boolean = false,
  ) {
    super('The database is unavailable', { cause });
  }
}

/** Writes that span a whole campaign. Each works in pieces, so that other tables play on. */
export interface Bulk {
  /** Creates a campaign out of sight, until a commit with `goesLive`. */
  stage(info: CampaignInfo, at: Date): Promise<void>;
  saveSheets(campaignId: string, sheets: readonly StoredSheet[]): Promise<void>;
  addActions(campaignId: string, actions: readonly StoredAction[]): Promise<void>;
  /** Replaces who took these actions, their wording and their copies of sheets. */
  rewordActions(campaignId: string, actions: readonly StoredAction[]): Promise<void>;
}

/** What decides when a campaign is deleted unasked. */
export interface Tenure {
  id: string;
  guildId: string;
  live: boolean;
  createdAt: Date;
  /** When the bot left the server. */
  removedAt: Date | null;
}

export interface Tenures {
  /** Of one server, or of all. */
  read(guildId?: string): AsyncIterable<Tenure>;
  setRemovedAt(campaignId: string, at: Date | null): Promise<void>;
}

export interface Store {
  roster: Roster;
  boards: Boards;
  bulk: Bulk;
  tenures: Tenures;
  /** A cheap number that changes whenever another process may have written since the last call. */
  epoch(): number;
  /** The live campaigns that these channels of this server are linked to. */
  locate(guildId: string, channelIds: readonly string[]): Promise<Location[]>;
  load(guildId: string, campaignId: string): Promise<StoredCampaign | undefined>;
  list(guildId: string): Promise<(CampaignInfo & { channelIds: string[] })[]>;
  /** Resolves only once the commit is durable. Commits that arrive together share one transaction. */
  commit(commit: Commit): Promise<CommitOutcome>;
  readLog(query: LogQuery): Promise<StoredAction[]>;
  /** Deletes a campaign with its links, sheets and log. */
  remove(guildId: string, campaignId: string): Promise<void>;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Finishes pending commits first. */
  close(): Promise<void>;
}
