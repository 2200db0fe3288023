import { refuse } from './refusal.ts';
import type { Text } from './text.ts';
import type { Caller, Turn, Typed } from './turn.ts';
import type { Press, View } from './view.ts';

/** A suggestion. It reads `value · detail`, and that whole label is accepted as the value. */
export interface Choice {
  value: string;
  detail?: string;
}

export const DETAIL_MARK = ' · ';

export type OptionType = 'text' | 'integer' | 'boolean' | 'user' | 'role' | 'channel' | 'file';

export interface Option<Context, Value> {
  type: OptionType;
  about: string;
  required: boolean;
  /** Only buttons, menus and forms supply it; it is not registered. */
  carried?: boolean;
  suggest?(context: Context, typed: string): readonly Choice[] | PromiseLike<readonly Choice[]>;
  /** Gives a value of the game's own, or throws a Refusal. Ownership is checked here, so buttons get it too. */
  read(raw: string | undefined, context: Context): Value;
}

export type Options<Context> = Readonly<Record<string, Option<Context, unknown>>>;
export type ArgsOf<Declared extends Options<never>> = { [Name in keyof Declared]: ReturnType<Declared[Name]['read']> };

/** What registration and the manual need to know of a command. */
export interface Signature<Context = never> {
  /** `roll`, or `ship add`. */
  path: string;
  about: string;
  options: Options<Context>;
  /** More for the manual. */
  details?: readonly Text[];
  gmOnly?: boolean;
  /** Reached only by pressing. */
  unlisted?: boolean;
  /** Also works with no campaign, and in DMs; there, nothing is saved. */
  anywhere?: boolean;
}

export interface Command<Context, Result = View, Args = Record<string, unknown>> extends Signature<Context> {
  /** Commands may share a path. One whose `when` holds is taken before the one that has none. */
  when?(context: Context): boolean;
  run(context: Context, args: Args): Result;
}

export type GameCommand<State> = Command<Turn<State>>;

export type Declare<Context, Result = View, Extra = unknown> = <Declared extends Options<Context>>(
  command: Omit<Command<Context, Result, ArgsOf<Declared>>, 'options'> & { options: Declared } & Extra,
) => Command<Context, Result> & Extra;

/** `const command = declarer<Turn<State>>()` gives a function that infers each handler's arguments from its options. */
export function declarer<Context, Result = View, Extra = unknown>(): Declare<Context, Result, Extra> {
  return (command) => command as Command<Context, Result> & Extra;
}

/** Of the commands that share a path, the one that this call means. */
export function chosen<Context, Result>(
  rivals: readonly Command<Context, Result>[],
  context: Context,
): Command<Context, Result> | undefined {
  return rivals.find((command) => command.when?.(context)) ?? rivals.find((command) => !command.when);
}

export function usage({ path, options }: Signature): string {
  const listed = Object.entries(options).filter(([, option]) => !option.carried);
  return [`/${path}`, ...listed.map(([name, option]) => (option.required ? name : `[${name}]`))].join(' ');
}

export const withoutDetail = (label: string): string => label.split(DETAIL_MARK, 1)[0] ?? '';

/** Also lets one option's suggestions depend on what has been typed for another. */
export function readOption<Context, Value>(
  option: Option<Context, Value>,
  raw: string | undefined,
  context: Context,
): Value {
  return option.read(raw !== undefined && option.suggest ? withoutDetail(raw) : raw, context);
}

/** Checks the caller, reads the typed arguments through their options, and runs the command. */
export function invoke<Context extends Caller, Result>(command: Command<Context, Result>, context: Context): Result {
  const { typed, actor } = context;
  if (command.gmOnly && !actor.isGm) {
    refuse(`Only a GM can ${command.unlisted ? 'do that' : `use /${command.path}`}. /campaign show says who to ask.`);
  }
  for (const name in typed) {
    if (typed[name] === undefined || Object.hasOwn(command.options, name)) continue;
    refuse(`The ${name} option is not used here. Leave it out: ${usage(command)}`);
  }
  const args: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(command.options)) {
    const raw = typed[name];
    if (option.required && raw === undefined) refuse(`That needs the ${name} option: ${usage(command)}`);
    args[name] = readOption(option, raw, context);
  }
  return command.run(context, args);
}

/** A press's arguments, as they arrive when it is pressed. */
export function typedFrom(args: Press['args'] = {}): Typed {
  const typed: Record<string, string> = {};
  for (const name in args) {
    const value = args[name];
    if (value !== undefined && value !== false && value !== '') typed[name] = String(value);
  }
  return typed;
}
