import { inBrief } from '../entries.ts';
import { authorOf, type Entry, marksOf } from './filter.ts';

const PIECE_LENGTH = 65_536;

/** Whatever CommonMark or GitHub would read as markup or a link. No user's text starts a line, so that is all. */
const MARKUP = /[\\`*_~[\]<>&|#$@]|:(?=\/\/)|(?<=www)\./gi;

const literal = (text: string): string =>
  inBrief(text)
    .replace(MARKUP, '\\$&')
    .replace(/[\r\u2028\u2029]/g, ' ');

/** The log as a Markdown document, a day to a section. */
export async function* transcript(title: string, entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let piece = `# ${literal(title)}\n\nTimes are in UTC.\n`;
  let today = '';
  for await (const entry of entries) {
    const { action, wording } = entry;
    const [day = '', time = ''] = action.at.toISOString().split('T');
    if (day !== today) piece += `\n## ${day}\n\n`;
    today = day;
    const marks = marksOf(entry);
    piece += `- **${action.number}** ${time.slice(0, 5)} ${literal(`${authorOf(action)}: ${wording}`)}`;
    piece += marks ? ` *(${marks})*\n` : '\n';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
