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
}

/** Changes to a campaign that are not sheets. */
export interface Amendments {
  /** Creates the campaign along with its first action. */
  create?: CampaignInfo;
  rename?: string;
  /** Links a channel. If it is already linked, the commit is a conflict. */
  link?: string;
  unlink?: string;
}

/** One action and all that it changes, saved whole or not at all. An undo also marks the action it undoes. */
export interface Commit extends Amendments {
  guildId: string;
  campaignId: string;
  action: StoredAction;
  /** Null data deletes the sheet. */
  sheets: { kind: string; id: string; data: string | null }[];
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

export interface Store {
  /** A cheap number that changes whenever another process may have written since the last call. */
  epoch(): number;
  /** The live campaigns that these channels of this server are linked to. */
  locate(guildId: string, channelIds: readonly string[]): Promise<Location[]>;
  load(guildId: string, campaignId: string): Promise<StoredCampaign | undefined>;
  list(guildId: string): Promise<(CampaignInfo & { channelIds: string[] })[]>;
  /** Resolves only once the commit is durable. Commits that arrive together share one transaction. */
  commit(commit: Commit): Promise<CommitOutcome>;
  isSaved(interactionId: string): Promise<boolean>;
  readLog(query: LogQuery): Promise<StoredAction[]>;
  /** Deletes a campaign with its links, sheets and log. */
  remove(guildId: string, campaignId: string): Promise<void>;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Finishes pending commits first. */
  close(): Promise<void>;
}
