import type { Store, StoredAction } from '../../store/store.ts';
import type { Campaign } from '../campaign.ts';
import { everySheet } from '../changes.ts';
import { changesOf, walkLog } from '../entries.ts';
import { isWritingKey, type Leaf, leavesOf } from '../writing.ts';

export interface SheetKey {
  kind: string;
  id: string;
}

const writingIn = (sheet: unknown): Leaf[] => leavesOf(sheet).filter(({ key }) => isWritingKey(key));

const textKey = ({ kind, id }: SheetKey, text: string): string => `${kind}/${id}/${text}`;

export function isOwnedBy(sheet: unknown, userId: string): boolean {
  const { owner, holder } = sheet as { owner?: unknown; holder?: unknown };
  return owner === userId || holder === userId;
}

/** What one person has left in one campaign. A text is theirs if the log shows that they put it on its sheet. */
export class Traces {
  /** Whether their id stands anywhere. */
  found = false;
  readonly displayNames = new Set<string>();
  readonly writing: Leaf[] = [];
  /** The actions that revealed their secret rolls, and so repeat their words. */
  readonly reveals = new Set<number>();
  private readonly isTheirs = new Map<string, boolean>();
  private readTo = 0;

  constructor(readonly userId: string) {}

  wrote(sheet: SheetKey, text: string): boolean {
    return this.isTheirs.get(textKey(sheet, text)) ?? false;
  }

  /** Reads whatever has happened since the last call. */
  async catchUp(store: Store, { info, game, state, number, damaged }: Campaign): Promise<void> {
    const unread = walkLog(store, { campaignId: info.id, after: this.readTo, before: number + 1, order: 'oldest' });
    for await (const action of unread) this.read(action, game.money);
    this.readTo = number;

    // An imported log may not reach back to who wrote a text. It then counts as its sheet's owner's.
    for (const { sheet, ...key } of everySheet(state, game.kinds)) {
      if (!JSON.stringify(sheet).includes(`"${this.userId}"`)) continue;
      this.found = true;
      const writing = isOwnedBy(sheet, this.userId) ? writingIn(sheet) : [];
      for (const leaf of writing) if (!this.isTheirs.has(textKey(key, leaf.text))) this.credit(key, leaf, true);
    }
    this.found ||= damaged.some(({ data }) => data.includes(this.userId));
  }

  private read(action: StoredAction, money: string | undefined): void {
    const byThem = action.userId === this.userId;
    if (byThem) this.displayNames.add(action.userName);
    if (byThem && action.revealedBy !== null) this.reveals.add(action.revealedBy);
    this.found ||= byThem || action.changes.includes(`"${this.userId}"`);
    if (action.undoes !== null) return;

    const changes = changesOf(action);
    // A text that only moves, as an item's name does when it is handed over, keeps its author.
    const moved = new Map<string, boolean>();
    for (const change of changes) {
      for (const { text } of writingIn(change.before)) moved.set(text, moved.get(text) || this.wrote(change, text));
    }
    for (const change of changes) {
      const had = new Set(writingIn(change.before).map(({ text }) => text));
      for (const leaf of writingIn(change.after)) {
        if (had.has(leaf.text)) continue;
        const fromRules = leaf.key === 'name' && (leaf.text === money || (leaf.depth > 1 && action.dice !== '{}'));
        this.credit(change, leaf, moved.get(leaf.text) ?? (byThem && !fromRules));
      }
    }
  }

  private credit(sheet: SheetKey, leaf: Leaf, theirs: boolean): void {
    if (this.wrote(sheet, leaf.text)) return;
    this.isTheirs.set(textKey(sheet, leaf.text), theirs);
    if (theirs) this.writing.push(leaf);
  }
}
