import { bold, italic, type Text } from '../../core/text.ts';
import { inBrief } from '../entries.ts';
import { authorOf, type Entry, marksOf } from './filter.ts';

const MOST_ENTRIES = 10;
/** Half of an embed, because escaping can double a text. */
const MOST_CHARACTERS = 1600;
const HEADING_LENGTH = 30;

/** As many whole entries as fill a page, and whether any are left. Nothing is counted, so no count can betray. */
export async function takePage(found: AsyncIterable<Entry>): Promise<{ entries: Entry[]; more: boolean }> {
  const entries: Entry[] = [];
  let length = 0;
  for await (const entry of found) {
    length += entry.wording.length + HEADING_LENGTH;
    if (entries.length === MOST_ENTRIES || (entries.length > 0 && length > MOST_CHARACTERS)) {
      return { entries, more: true };
    }
    entries.push(entry);
  }
  return { entries, more: false };
}

export function entryLine(entry: Entry): Text {
  const { action, wording } = entry;
  const marks = marksOf(entry);
  return [
    bold(action.number),
    ` ${authorOf(action)}: ${inBrief(wording)} `,
    marks && [italic(`(${marks})`), ' '],
    { moment: action.at.getTime() },
  ];
}
