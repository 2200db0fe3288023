import {
  type Choice,
  type CommandOption,
  type Leaf,
  leafOf,
  leavesOf,
  type Typed,
  typedOptions,
} from '../stand-in/command-line.ts';
import { setup } from './table.ts';

/** Discord's option types, less those that are simply typed. */
export const OPTION = { boolean: 5, user: 6, channel: 7, role: 8, file: 11 } as const;

const leaves = leavesOf(setup.commands).sort((one, other) => one.path.localeCompare(other.path));

/** A line that is being typed, and what can be made of it so far. */
export class Draft {
  readonly line: string;
  readonly leaf?: Leaf;
  readonly typed: Typed[] = [];

  constructor(line: string) {
    this.line = line;
    this.leaf = leafOf(leaves, line);
    try {
      if (this.leaf) this.typed = typedOptions(this.leaf, line);
    } catch {
      // Half of an option's name is not a value yet. Sending the line gives the reason.
    }
  }

  /** The option whose value is being typed, which is always the last. */
  get focus(): (Typed & { option: CommandOption }) | undefined {
    const last = this.typed.at(-1);
    const option = this.leaf?.options.find(({ name }) => name === last?.name);
    return last && option && { ...last, option };
  }

  get unused(): CommandOption[] {
    return this.leaf?.options.filter(({ name }) => !this.typed.some((given) => given.name === name)) ?? [];
  }

  /** The commands that the line could become, those that start with it first. */
  get candidates(): Leaf[] {
    const wanted = this.line.replace(/^\//, '').trim().toLowerCase();
    const rank = ({ path }: Leaf): number => Number(!path.startsWith(wanted));
    return leaves.filter(({ path }) => path.includes(wanted)).sort((one, other) => rank(one) - rank(other));
  }

  /** What Discord's app offers for the focused option without asking the bot. */
  get ownChoices(): Choice[] {
    const { option, value = '' } = this.focus ?? {};
    const names: Record<number, string[]> = {
      [OPTION.boolean]: ['True', 'False'],
      [OPTION.user]: setup.seats.map(({ name }) => `@${name}`),
      [OPTION.role]: setup.roles.map(({ name }) => `@${name}`),
      [OPTION.channel]: setup.channels.map(({ name }) => `#${name}`),
    };
    const choices = option?.choices ?? names[option?.type ?? 0]?.map((name) => ({ name, value: name })) ?? [];
    return choices.filter(({ name }) => name.toLowerCase().includes(value.toLowerCase()));
  }

  withOption({ name }: CommandOption): string {
    const half = / (\S+)$/.exec(this.line)?.[1];
    const isHalfTyped = half && !this.focus && name.startsWith(half) && this.line !== `/${this.leaf?.path}`;
    return `${(isHalfTyped ? this.line.slice(0, -half.length) : this.line).trimEnd()} ${name}:`;
  }

  withValue(text: string): string {
    return withNextRequired(`${this.line.slice(0, this.focus?.start)}${text} `);
  }
}

export function withNextRequired(line: string): string {
  const draft = new Draft(line);
  const next = draft.unused.find(({ required }) => required);
  return next ? draft.withOption(next) : line;
}
