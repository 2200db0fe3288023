import { LIMITS } from '../../core/limits.ts';
import { cleanName } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { isSheetId } from '../../core/sheets.ts';
import { portraitLink } from '../../table/editing.ts';
import { isWritingKey, type Leaf } from '../writing.ts';
import { USER_ID } from './format.ts';

/** Commands replace these in all that is typed: a button's id or a database cannot hold them. */
export const UNTYPABLE = /(?!\n)[\p{Cc}\p{Cs}¦]/gu;

const LONGEST_SHEET_ID = 12;
const ID_KEYS = ['id', 'owner', 'holder', 'active'];

function longest(key: string): number {
  if (key === 'name') return 2 * LIMITS.nameLength;
  return isWritingKey(key) ? LIMITS.textLength : LIMITS.noteLength;
}

/** Holds one string of an imported sheet to what commands could have put there. */
export function checkField({ text, key, depth }: Leaf, lastAction: number): void {
  if (text.length > longest(key)) refuse(`its ${key} is over ${longest(key)} characters`);
  if (text.match(UNTYPABLE)) refuse(`its ${key} holds a control character or a ¦`);
  if (key === 'name' && depth === 1 && cleanName(text).length < text.normalize().length) {
    refuse('its name has stray spaces');
  }
  if (key === 'portrait' && portraitLink(text) !== text) refuse('its portrait is not a plain https link');
  if (isWritingKey(key)) return;

  // Looked up among sheets, such a word would find something that every object has.
  if (text in Object.prototype) refuse(`its ${key} cannot be "${text}"`);
  if (ID_KEYS.includes(key) && !USER_ID.test(text) && !isSheetId(text)) {
    refuse(`its ${key} is not a Discord user id or a sheet's id`);
  }
  // A later action would give the same id to a new sheet.
  if (
    isSheetId(text) &&
    key === 'id' &&
    (text.length > LONGEST_SHEET_ID || Number.parseInt(text.slice(1), 10) > lastAction)
  ) {
    refuse(`the id ${text} is later than the log`);
  }
}
