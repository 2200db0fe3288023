import { fold } from '../../core/names.ts';
import type { Store, StoredAction } from '../../store/store.ts';
import type { Game } from '../../table/game.ts';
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

/** A skill, a fitting, or a copy of some sheet's name. */
const isInnerName = ({ key, depth }: Leaf): boolean => key === 'name' && depth > 1;

const isBody = ({ kind }: SheetKey): boolean => kind === 'characters' || kind === 'ships';

/** What one person has left in one campaign. A text is theirs if the log shows that they put it on its sheet. */
export class Traces {
  /** Whether their id stands anywhere. */
  found = false;
  readonly displayNames = new Set<string>();
  /** The actions that revealed their secret rolls, and so repeat their words. */
  readonly reveals = new Set<number>();
  private readonly isTheirs = new Map<string, boolean>();
  private readonly written: [SheetKey, Leaf][] = [];
  private readonly names = { theirs: new Set<string>(), ofTheirBodies: new Set<string>(), others: new Set<string>() };
  private readonly terms: ReadonlySet<string>;
  private readTo = 0;

  constructor(
    readonly userId: string,
    private readonly game: Game,
  ) {
    this.terms = new Set([game.money ?? '', ...(game.terms ?? [])].map(fold));
  }

  /** Sheets refer to each other by their inner names, so such a name goes everywhere, or if it is shared, nowhere. */
  wrote(sheet: SheetKey, leaf: Leaf): boolean {
    const { text } = leaf;
    if (!isInnerName(leaf)) return this.isTheirs.get(textKey(sheet, text)) ?? false;
    const { theirs, ofTheirBodies, others } = this.names;
    if (!theirs.has(text) || this.terms.has(fold(text))) return false;
    return ofTheirBodies.has(text) || (this.game.terms !== undefined && !others.has(text));
  }

  writing(): Leaf[] {
    return this.written.filter(([sheet, leaf]) => this.wrote(sheet, leaf)).map(([, leaf]) => leaf);
  }

  /** Reads whatever has happened since the last call. */
  async catchUp(store: Store, { info, state, number, damaged }: Campaign): Promise<void> {
    const unread = walkLog(store, { campaignId: info.id, after: this.readTo, before: number + 1, order: 'oldest' });
    for await (const action of unread) this.read(action);
    this.readTo = number;

    // An imported log may not reach back to who wrote a text. It then counts as its sheet's owner's.
    for (const { sheet, ...key } of everySheet(state, this.game.kinds)) {
      if (!JSON.stringify(sheet).includes(`"${this.userId}"`)) continue;
      this.found = true;
      const writing = isOwnedBy(sheet, this.userId) ? writingIn(sheet) : [];
      for (const leaf of writing) if (!this.isTheirs.has(textKey(key, leaf.text))) this.credit(key, leaf, true);
    }
    this.found ||= damaged.some(({ data }) => data.includes(this.userId));
  }

  private read(action: StoredAction): void {
    const byThem = action.userId === this.userId;
    if (byThem) this.displayNames.add(action.userName);
    if (byThem && action.revealedBy !== null) this.reveals.add(action.revealedBy);
    this.found ||= byThem || action.changes.includes(`"${this.userId}"`);
    if (action.undoes !== null) return;

    const changes = changesOf(action);
    // A text that only moves, as an item's name does when it is handed over, keeps its author.
    const moved = new Map<string, boolean>();
    for (const change of changes) {
      for (const { text } of writingIn(change.before)) {
        moved.set(text, moved.get(text) || this.isTheirs.get(textKey(change, text)) === true);
      }
    }
    for (const { kind, id, before, after } of changes) {
      const had = new Set(writingIn(before).map(({ text }) => text));
      for (const leaf of writingIn(after)) {
        if (!had.has(leaf.text)) this.credit({ kind, id }, leaf, moved.get(leaf.text) ?? byThem);
      }
    }
  }

  private credit(sheet: SheetKey, leaf: Leaf, byThem: boolean): void {
    const key = textKey(sheet, leaf.text);
    if (this.isTheirs.get(key)) return;
    const namesBody = isBody(sheet) && leaf.depth === 1;
    const theirs = byThem && (leaf.key !== 'name' || namesBody || !this.terms.has(fold(leaf.text)));
    this.isTheirs.set(key, theirs);
    if (theirs) this.written.push([sheet, leaf]);
    if (leaf.key !== 'name') return;
    if (theirs) this.names.theirs.add(leaf.text);
    if (theirs && namesBody) this.names.ofTheirBodies.add(leaf.text);
    // An offer only copies a name for a while.
    if (!byThem && !this.game.kinds[sheet.kind]?.lapses) this.names.others.add(leaf.text);
  }
}
