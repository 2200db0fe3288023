import type { Picture } from './picture.ts';
import type { Text } from './text.ts';

/** A command with some or all of its arguments filled in. It must fit a button: ids, numbers, at most one name. */
export interface Press {
  path: string;
  args?: Readonly<Record<string, string | number | boolean | undefined>>;
}

export interface Button extends Press {
  label: string;
  tone?: 'primary' | 'success' | 'danger';
  disabled?: boolean;
}

export interface MenuChoice {
  label: string;
  value: string;
  detail?: string;
  selected?: boolean;
}

/** A select menu. What is picked becomes the argument `fills`; several picks arrive comma-separated. */
export interface Menu extends Press {
  placeholder: string;
  fills: string;
  choices: readonly MenuChoice[];
  most?: number;
}

/** Buttons wrap at five and menus split at 25 choices; empty rows are left out. */
export type Row = readonly Button[] | Menu;

export interface FormField {
  /** The argument that this field fills. */
  name: string;
  label: string;
  hint?: string;
  value?: string;
  required?: boolean;
  long?: boolean;
  /** Makes the field a menu. */
  choices?: readonly MenuChoice[];
}

/** A modal of up to five fields. It cannot answer another form. */
export interface Form extends Press {
  title: string;
  fields: readonly FormField[];
}

export interface Section {
  heading: string;
  lines: readonly Text[];
}

/** One message. Whatever does not fit goes on further pages; nothing is cut. */
export interface Card {
  title?: string;
  /** Says that nothing was done. */
  refusal?: boolean;
  speaker?: { name: string; portrait?: string };
  lines: readonly Text[];
  /** Empty sections are left out. */
  sections?: readonly Section[];
  footer?: string;
  rows?: readonly Row[];
  picture?: Picture;
  file?: { name: string; bytes: Uint8Array };
  /** The only users whom this message may notify. */
  ping?: readonly string[];
  /** A command that changes nothing and shows this card again. With it, pages turn; without, they all post. */
  self?: Press;
  /** Names the board that this card shows, so that a reminder can link to its latest message. */
  board?: string;
}

/** A command's answer. */
export interface View {
  public?: Card;
  /** For the caller alone. The log shows it to the caller and the GMs. */
  private?: Card;
  form?: Form;
  /** After a press, edit the pressed message with the card of the same visibility, in place of a new reply. */
  replace?: boolean;
  /** After a press on a public message, what that message becomes. The other cards then follow as new ones. */
  pressed?: Card;
  /** The log's public wording, in place of the public card's title and lines. */
  log?: string;
  /** The log's wording for the caller and the GMs, in place of the private card's title and lines. */
  secretLog?: string;
  /** Marks a secret roll, and is what revealing it would show to everyone. */
  sealed?: Card;
  /** A roll's result in a few words, for screens that gather several rolls. */
  outcome?: string;
  /** A turning point that a recap should retell. */
  notable?: boolean;
  /** Some dice are not shown to all, so none count in the table's statistics. A private card implies it. */
  veiled?: boolean;
  /** Cannot be undone. */
  final?: boolean;
}

export const isMenu = (row: Row): row is Menu => 'choices' in row;

/** What a step of the rules adds to the card of the command that caused it. */
export type Addition = Pick<Card, 'lines' | 'rows'>;

export function withAddition(card: Card, addition: Addition | undefined): Card {
  if (!addition) return card;
  return { ...card, lines: [...card.lines, ...addition.lines], rows: [...(card.rows ?? []), ...(addition.rows ?? [])] };
}
