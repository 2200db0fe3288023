import { fold } from '../../core/names.ts';
import { letters } from '../../core/sheets.ts';
import type { StoredAction, StoredSheet } from '../../store/store.ts';
import type { TableState } from '../../table/state.ts';
import type { Campaign } from '../campaign.ts';
import { everySheet } from '../changes.ts';
import { changesOf } from '../entries.ts';
import { searchWords } from '../record.ts';
import { isWritingKey, type Leaf, leavesOf, mapLeaves } from '../writing.ts';
import { phraseReplacer } from './quotes.ts';
import { isOwnedBy, type SheetKey, type Traces } from './traces.ts';

/** Stands wherever a forgotten person did. Discord gives this id to nobody. */
export const FORGOTTEN = { id: '0', name: 'A former player' } as const;

const REMOVED = '(removed)';

/** With their offers, the sheets that mean nothing without the person. */
const PERSONAL_KINDS = ['players', 'macros', 'notes'];

/** Rewrites sheets and log entries without one person. What the rest of the table built on stays, under new names. */
export class Eraser {
  private readonly standIns = new Map<string, string>();
  private readonly takenNames = new Set<string>();
  private readonly unquote: (text: string) => string;

  constructor(
    private readonly traces: Traces,
    private readonly campaign: Campaign,
  ) {
    const othersNames = everySheet(campaign.state, campaign.game.kinds).flatMap(({ sheet, ...key }) =>
      leavesOf(sheet).filter((leaf) => leaf.key === 'name' && !traces.wrote(key, leaf)),
    );
    for (const { text } of othersNames) this.takenNames.add(fold(text));
    const phrases: [string, string][] = [
      ...[...traces.displayNames].map((name): [string, string] => [name, FORGOTTEN.name]),
      ...traces.writing().map((leaf): [string, string] => [leaf.text, this.standIn(leaf)]),
      // Others' names stand for themselves, so that a Dan who leaves takes nothing from Dan Reyes.
      ...othersNames.map(({ text }): [string, string] => [text, text]),
    ];
    // A bare number in someone else's line is a die or a track.
    this.unquote = phraseReplacer(new Map(phrases.filter(([phrase]) => !/^[\d\s\p{P}]*$/u.test(phrase))));
  }

  /** Null if the whole sheet is to go. */
  sheet(key: SheetKey, sheet: unknown): unknown {
    const { userId } = this.traces;
    const { kinds } = this.campaign.game;
    const kind = Object.hasOwn(kinds, key.kind) ? kinds[key.kind] : undefined;
    const personal = kind?.lapses || PERSONAL_KINDS.includes(key.kind);
    if (sheet === null || (personal && (key.id === userId || isOwnedBy(sheet, userId)))) return null;
    if (key.kind === 'gms') {
      const gms = sheet as Partial<TableState['gms']>;
      if (Array.isArray(gms.users)) return { ...gms, users: gms.users.filter((id) => id !== userId) };
    }
    const thorough = this.rewritten(key, sheet, true);
    // A name inside a sheet that its schema will not let go of is a word of the rules, not theirs.
    return kind?.schema.safeParse(thorough).success ? thorough : this.rewritten(key, sheet, false);
  }

  /** A sheet that cannot be parsed is searched as text. */
  damaged(sheet: StoredSheet): StoredSheet {
    return { ...sheet, data: this.unquote(sheet.data).replaceAll(this.traces.userId, FORGOTTEN.id) };
  }

  /** Undefined if the action holds nothing of theirs. */
  action(action: StoredAction): StoredAction | undefined {
    const byThem = action.userId === this.traces.userId;
    // Their own lines hold notes and labels that no sheet ever did, so none of the wording can stay.
    const wiped = byThem || this.traces.reveals.has(action.number);
    const reworded = (text: string | null): string | null =>
      text && (wiped ? `${REMOVED} /${action.path}` : this.unquote(text));
    const [summary, secret] = [reworded(action.summary), reworded(action.secret)];
    const changes = changesOf(action)
      .map((change) => ({
        ...change,
        before: this.sheet(change, change.before),
        after: this.sheet(change, change.after),
      }))
      .filter(({ before, after }) => before !== null || after !== null);
    const edits = {
      userId: byThem ? FORGOTTEN.id : action.userId,
      userName: byThem ? FORGOTTEN.name : action.userName,
      summary,
      secret,
      sealed: reworded(action.sealed),
      changes: JSON.stringify(changes),
    };
    const same = Object.entries(edits).every(([field, value]) => Reflect.get(action, field) === value);
    return same ? undefined : { ...action, ...edits, words: searchWords(summary, secret) };
  }

  private rewritten(key: SheetKey, sheet: unknown, innerNames: boolean): unknown {
    const { userId } = this.traces;
    return mapLeaves(sheet, (leaf) => {
      const { text, depth } = leaf;
      if (text === userId) return key.kind === 'characters' && leaf.key === 'owner' ? null : FORGOTTEN.id;
      if (!isWritingKey(leaf.key) || !this.traces.wrote(key, leaf)) return text;
      if (leaf.key === 'portrait' || (leaf.key === 'about' && depth === 1)) return undefined;
      return leaf.key === 'name' && depth > 1 && !innerNames ? text : this.standIn(leaf);
    });
  }

  private standIn({ key, text }: Leaf): string {
    if (key !== 'name') return REMOVED;
    let name = this.standIns.get(text);
    for (let serial = this.standIns.size; name === undefined; serial++) {
      // Lettered, because a number after a skill's name would be read as its level.
      const candidate = `Unnamed ${letters(serial).toUpperCase()}`;
      if (!this.takenNames.has(fold(candidate))) name = candidate;
    }
    this.standIns.set(text, name);
    this.takenNames.add(fold(name));
    return name;
  }
}
