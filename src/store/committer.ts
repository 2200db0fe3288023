import { commitStatements } from './commit-statements.ts';
import { type Database, deadlineFromNow } from './database.ts';
import { findInteraction } from './log.ts';
import { type Commit, type CommitOutcome, StoreUnavailable } from './store.ts';

interface Waiting {
  commit: Commit;
  settle(outcome: CommitOutcome | Promise<CommitOutcome>): void;
}

/** Saves the commits that arrive in one tick together, so that they share one wait for the disk. */
export class Committer {
  private waiting: Waiting[] = [];
  private readonly unsettled = new Set<Promise<CommitOutcome>>();

  constructor(private readonly database: Database) {}

  commit(commit: Commit): Promise<CommitOutcome> {
    if (this.waiting.length === 0) setImmediate(() => this.flush());
    const outcome = new Promise<CommitOutcome>((settle) => this.waiting.push({ commit, settle }));
    const forget = (): boolean => this.unsettled.delete(outcome);
    this.unsettled.add(outcome);
    outcome.then(forget, forget);
    return outcome;
  }

  async drain(): Promise<void> {
    await Promise.allSettled(this.unsettled);
  }

  private async flush(): Promise<void> {
    // Taking locks in one order keeps two processes from deadlocking.
    const batch = this.waiting.sort(byCampaign);
    this.waiting = [];
    const deadline = deadlineFromNow();
    let inDoubt = false;
    try {
      const statements = batch.flatMap(({ commit }) => commitStatements(commit));
      if (await this.database.write(statements, deadline)) {
        for (const { settle } of batch) settle('saved');
        return;
      }
    } catch (error) {
      inDoubt = isUnsure(error);
    }
    for (const { commit, settle } of batch) settle(inDoubt ? this.resolveDoubt(commit) : this.retry(commit, deadline));
  }

  private async retry(commit: Commit, deadline: number): Promise<CommitOutcome> {
    try {
      return await this.saveAlone(commit, deadline);
    } catch (error) {
      if (isUnsure(error)) return this.resolveDoubt(commit);
      throw error;
    }
  }

  /** A read could miss a commit that is still under way. Writing it again waits for that one, then finds it. */
  private async resolveDoubt(commit: Commit): Promise<CommitOutcome> {
    try {
      return await this.saveAlone(commit, deadlineFromNow(), true);
    } catch (error) {
      throw new StoreUnavailable(error instanceof StoreUnavailable ? error.cause : error, true);
    }
  }

  private async saveAlone(commit: Commit, deadline: number, inDoubt: boolean = false): Promise<CommitOutcome> {
    if (await this.database.write(commitStatements(commit), deadline)) return 'saved';
    const { interactionId, at, dice } = commit.action;
    const earlier = await findInteraction(this.database, interactionId);
    if (!earlier) return 'conflict';
    // During a deploy, the other process may have saved the same interaction with other dice.
    return inDoubt && earlier.at.getTime() === at.getTime() && earlier.dice === dice ? 'saved' : 'duplicate';
  }
}

function isUnsure(error: unknown): boolean {
  return error instanceof StoreUnavailable && error.unsure;
}

function byCampaign({ commit: first }: Waiting, { commit: second }: Waiting): number {
  return Number(first.campaignId > second.campaignId) - Number(first.campaignId < second.campaignId);
}
