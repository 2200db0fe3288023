import { LIMITS } from '../core/limits.ts';
import { cleanName, fold } from '../core/names.ts';
import { carried, optional, text } from '../core/options.ts';
import { refuse } from '../core/refusal.ts';
import { type Form, type FormField, type Press, type View, withAddition } from '../core/view.ts';
import { aboutSheet, rulesFor, sheetCard, undoButton } from './cards.ts';
import { isCharacter, requireFreeName, requireGm } from './crew.ts';
import type { Game } from './game.ts';
import type { Character, Ship, TableTurn } from './state.ts';

type Detail = 'name' | 'about' | 'portrait' | 'hidden';

const DETAILS: Readonly<Record<string, Detail>> = {
  name: 'name',
  rename: 'name',
  about: 'about',
  describe: 'about',
  description: 'about',
  portrait: 'portrait',
  hidden: 'hidden',
};

export const editOptions = {
  set: optional(
    text('Stats to change, or name, about, portrait or hidden and its value. Leave out for a form', LIMITS.textLength),
  ),
  // The form's fields. It always sends `rename`, so a missing `about` or `portrait` beside it was cleared.
  rename: carried(optional(text('The name'))),
  about: carried(optional(text('The description', LIMITS.textLength))),
  portrait: carried(optional(text('The portrait'))),
};

interface Edit {
  set: string | undefined;
  rename: string | undefined;
  about: string | undefined;
  portrait: string | undefined;
}

/** `/character edit` and `/ship edit`. `again` is the press that edits this sheet. */
export function editSheet(game: Game, turn: TableTurn, sheet: Character | Ship, edit: Edit, again: Press): View {
  const rules = rulesFor(game, sheet);
  const fromForm = (edit.rename ?? edit.about ?? edit.portrait) !== undefined;
  if (edit.set === undefined && !fromForm) return { form: editForm(sheet, rules.asText(sheet), again) };
  const before = { name: sheet.name, numbers: rules.asText(sheet) };
  if (fromForm) {
    setDetail(turn, sheet, 'name', edit.rename ?? '');
    setDetail(turn, sheet, 'about', edit.about ?? '');
    if (isCharacter(sheet)) setDetail(turn, sheet, 'portrait', edit.portrait ?? '');
  }
  const [, key = '', value = ''] = /^(\p{L}+)(?:\s*[:=]|\s|$)(.*)$/su.exec(edit.set ?? '') ?? [];
  const detail = Object.hasOwn(DETAILS, fold(key)) ? DETAILS[fold(key)] : undefined;
  if (detail) setDetail(turn, sheet, detail, value.trim());
  else if (edit.set !== undefined) rules.edit(turn, sheet, edit.set);

  const numbers = rules.asText(sheet);
  const renamed = before.name === sheet.name ? '' : ` (once ${before.name})`;
  const log = `${sheet.name}${renamed} is edited${numbers === before.numbers ? '' : `: ${numbers}`}.`;
  const card = withAddition(sheetCard(rules, turn.state, sheet), { lines: [], rows: [[undoButton(turn)]] });
  return aboutSheet(sheet, card, log);
}

function setDetail(turn: TableTurn, sheet: Character | Ship, detail: Detail, value: string): void {
  if (detail === 'name') {
    const name = cleanName(value);
    requireFreeName(turn.state, name, sheet.id);
    sheet.name = name;
  } else if (detail === 'about') {
    sheet.about = value || undefined;
  } else if (detail === 'hidden') {
    requireGm(turn, 'hide or reveal a sheet');
    if (!sheet.npc) refuse(`${sheet.name} is the crew's, so its numbers stay open. Only an NPC can be hidden.`);
    if (!/^(yes|true|on|no|false|off|)$/i.test(value)) refuse('Type hidden: yes or hidden: no.');
    sheet.hidden = !/^(no|false|off)$/i.test(value);
  } else {
    if (!isCharacter(sheet)) refuse('Only a character has a portrait. Describe a ship with about: and some text.');
    sheet.portrait = value === '' || fold(value) === 'none' ? undefined : portraitLink(value);
  }
}

/** Discord refuses a whole message for one malformed image link, so only a well-formed one is kept. */
export function portraitLink(typed: string): string {
  const link = typed.replace(/^<(.*)>$/, '$1');
  const url = !/\s/.test(link) && URL.canParse(link) ? new URL(link) : undefined;
  if (url?.protocol === 'https:' && url.hostname.includes('.') && url.href.length <= LIMITS.noteLength) return url.href;
  return refuse(
    `A portrait is an https link to an image, of up to ${LIMITS.noteLength} characters. Type portrait: none to remove it.`,
  );
}

function editForm(sheet: Character | Ship, numbers: string, again: Press): Form {
  const portrait: FormField[] = isCharacter(sheet)
    ? [{ name: 'portrait', label: 'Portrait link', value: sheet.portrait }]
    : [];
  return {
    ...again,
    title: `Edit ${sheet.name}`,
    fields: [
      { name: 'rename', label: 'Name', value: sheet.name, required: true },
      { name: 'set', label: 'Numbers to change', hint: numbers, long: true },
      { name: 'about', label: 'About', value: sheet.about, long: true },
      ...portrait,
    ],
  };
}

export function showSheet(game: Game, turn: TableTurn, sheet: Character | Ship): View {
  if (sheet.hidden && !turn.actor.isGm)
    refuse(`The GM keeps the numbers of ${sheet.name} hidden. /party shows what is known.`);
  return aboutSheet(sheet, sheetCard(rulesFor(game, sheet), turn.state, sheet));
}
