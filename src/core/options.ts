import { type Choice, DETAIL_MARK, type Option } from './command.ts';
import { LIMITS } from './limits.ts';
import { cleanName, firstName, type NamesOf, narrow, pick, plainForms, splitList } from './names.ts';
import { refuse } from './refusal.ts';
import { shortened } from './words.ts';

/** An option that must be given. Wrap it in `optional` or `withDefault` if it need not be. */
export function required<Context, Value>(
  about: string,
  read: (raw: string, context: Context) => Value,
  type: Option<Context, Value>['type'] = 'text',
): Option<Context, Value> {
  return { type, about, required: true, read: (raw, context) => read(raw ?? '', context) };
}

export function withFallback<Context, Value, Fallback>(
  option: Option<Context, Value>,
  fallback: (context: Context) => Fallback,
): Option<Context, Value | Fallback> {
  return {
    ...option,
    required: false,
    read: (raw, context) => (raw === undefined ? fallback(context) : option.read(raw, context)),
  };
}

export function withDefault<Context, Value>(
  option: Option<Context, Value>,
  value: NoInfer<Value>,
): Option<Context, Value> {
  return withFallback(option, () => value);
}

export function optional<Context, Value>(option: Option<Context, Value>): Option<Context, Value | undefined> {
  return withFallback(option, () => undefined);
}

/** An argument that only a press supplies, such as a fight's round. */
export function carried<Context, Value>(option: Option<Context, Value>): Option<Context, Value> {
  return { ...option, carried: true };
}

export function text(about: string, most: number = LIMITS.noteLength): Option<unknown, string> {
  return required(about, (raw) =>
    raw.length <= most ? raw : refuse(`That text has ${raw.length} characters, and ${most} is the most. Shorten it.`),
  );
}

export const newName = (about: string): Option<unknown, string> => required(about, cleanName);

export function inRange(label: string, value: number, least: number, most: number): number {
  return value >= least && value <= most ? value : refuse(`${label} must be from ${least} to ${most}, not ${value}.`);
}

export function readInteger(raw: string, least: number, most: number, label: string = 'That number'): number {
  const digits = plainForms(raw).replaceAll(' ', '');
  if (!/^[+-]?\d+$/.test(digits))
    refuse(`"${shortened(raw, 40)}" is not a whole number. Type one from ${least} to ${most}.`);
  return inRange(label, Number(digits) || 0, least, most);
}

export function integer(about: string, least: number, most: number): Option<unknown, number> {
  return required(about, (raw) => readInteger(raw, least, most, `${about}: that`), 'integer');
}

export const yesOrNo = (about: string): Option<unknown, boolean> => required(about, (raw) => raw === 'true', 'boolean');

/** Yes or no, and no unless given. */
export const flag = (about: string): Option<unknown, boolean> => withDefault(yesOrNo(about), false);

/** A Discord user, role or channel. It arrives as its id, a space and its name. */
export function entity(
  type: 'user' | 'role' | 'channel',
  about: string,
): Option<unknown, { id: string; name: string }> {
  const read = (raw: string): { id: string; name: string } => {
    const [id = '', ...name] = raw.split(' ');
    return { id, name: name.join(' ') };
  };
  return required(about, read, type);
}

export interface Selection<Context, Item> {
  about: string;
  noun: string;
  items(context: Context): readonly Item[];
  names: NamesOf<Item>;
  detail?(item: Item, context: Context): string | undefined;
  /** What to suggest, where that is fewer than what is accepted. */
  suggested?(context: Context): readonly Item[];
  advice?: string;
}

function choices<Context, Item>(from: Selection<Context, Item>, context: Context, typed: string): Choice[] {
  return narrow(typed, from.suggested?.(context) ?? from.items(context), from.names).map((item) => ({
    value: firstName(from.names(item)),
    detail: from.detail?.(item, context),
  }));
}

/** One item by name, with autocomplete. */
export function oneOf<Context, Item>(from: Selection<Context, Item>): Option<Context, Item> {
  return {
    ...required(from.about, (raw, context: Context) => pick(raw, from.items(context), from)),
    suggest: (context, typed) => choices(from, context, typed),
  };
}

/** Suggests some words for an option that accepts others too. */
export function suggesting<Context, Value>(
  option: Option<Context, Value>,
  words: (context: Context) => readonly string[],
): Option<Context, Value> {
  return {
    ...option,
    suggest: (context, typed) => narrow(typed, words(context), (value) => value).map((value) => ({ value })),
  };
}

/** One word from a fixed list. */
export function word<const Word extends string>(
  about: string,
  noun: string,
  words: readonly Word[],
): Option<unknown, Word> {
  return oneOf({ about, noun, items: () => words, names: (item) => item });
}

/** Suggestions for a comma-separated list, which complete its last item. */
export function completeList(typed: string, complete: (last: string) => readonly Choice[]): Choice[] {
  const cut = typed.lastIndexOf(',') + 1;
  const earlier = splitList(typed.slice(0, cut));
  return complete(typed.slice(cut)).map((choice) => ({ ...choice, value: [...earlier, choice.value].join(', ') }));
}

export const choiceLabel = ({ value, detail }: Choice): string => (detail ? value + DETAIL_MARK + detail : value);
