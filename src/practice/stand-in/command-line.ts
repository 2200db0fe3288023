import { NotSent } from './errors.ts';

// The browser loads this file too, so it spells out two option types that would cost a library to name.
const SUBCOMMAND = 1;
const SUBCOMMAND_GROUP = 2;

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  min_length?: number;
  max_length?: number;
  min_value?: number;
  max_value?: number;
}

export interface Command {
  id?: string;
  type?: number;
  name: string;
  description: string;
  options?: CommandOption[];
  contexts?: number[] | null;
  default_member_permissions?: string | null;
}

/** Something that can be run: a plain command, or one subcommand. */
export interface Leaf {
  path: string;
  description: string;
  options: CommandOption[];
  command: Command;
  branches: CommandOption[];
}

/** One `name:value` of a typed line. `start` is where the value begins. */
export interface Typed {
  name: string;
  value: string;
  start: number;
}

export const isBranch = ({ type }: CommandOption): boolean => type === SUBCOMMAND || type === SUBCOMMAND_GROUP;

export function leavesOf(commands: readonly Command[]): Leaf[] {
  function descend(command: Command, branches: CommandOption[]): Leaf[] {
    const { description, options = [] } = branches.at(-1) ?? command;
    if (options.some(isBranch)) return options.flatMap((branch) => descend(command, [...branches, branch]));
    const path = [command, ...branches].map(({ name }) => name).join(' ');
    return [{ path, description, options, command, branches }];
  }
  return commands.flatMap((command) => descend(command, []));
}

export function leafOf(leaves: readonly Leaf[], line: string): Leaf | undefined {
  const spaced = `${line.toLowerCase().replace(/\s/g, ' ')} `;
  return leaves.find(({ path }) => spaced.startsWith(`/${path} `));
}

/**
 * Splits a line as Discord's app does: a value runs until the name of another of the command's options and a colon,
 * and text before any name belongs to the first required option.
 */
export function typedOptions({ path, options }: Leaf, line: string): Typed[] {
  const marks: { name: string; at: number; start: number }[] = [];
  for (const { 0: whole, 1: name = '', index } of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const isNew = options.some((option) => option.name === name) && !marks.some((mark) => mark.name === name);
    if (isNew) marks.push({ name, at: index, start: index + whole.length });
  }
  const start = path.length + 2;
  const leading = line.slice(start, marks[0]?.at).trim();
  if (leading) {
    const first = options[0];
    if (!first?.required || marks.some(({ name }) => name === first.name)) {
      const names = options.map(({ name }) => `${name}:`).join(' ');
      throw new NotSent(`/${path} has no place for "${leading}". It takes ${names || 'no options'}`);
    }
    marks.unshift({ name: first.name, at: start, start });
  }
  return marks.map(({ name, start }, index) => ({
    name,
    start,
    value: line.slice(start, marks[index + 1]?.at).trim(),
  }));
}
