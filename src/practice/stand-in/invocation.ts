import { InteractionContextType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Command, type CommandOption, type Leaf, leafOf, leavesOf, typedOptions } from './command-line.ts';
import { NotSent } from './errors.ts';
import { FILE_SIZE_LIMIT, type Messages, type Upload } from './messages.ts';
import { attachmentPayload, memberPayload, resolvedChannelPayload, rolePayload, userPayload } from './payloads.ts';
import { type Actor, memberPermissions, type Named, type World } from './world.ts';

export type OptionValue = string | number | boolean | Upload | { id: string };
export type OptionValues = Record<string, OptionValue | undefined>;

interface Context {
  world: World;
  messages: Messages;
  commands: readonly Command[];
  actor: Actor;
}

type Resolved = Record<string, Record<string, object>>;

/**
 * The `data` of a slash command, checked as Discord's app checks it. For autocomplete, the last option is the focused
 * one, and the others may be missing or wrong.
 */
export function invocationData(context: Context, line: string, given: OptionValues, isAutocomplete: boolean): object {
  const leaf = leafOf(leavesOf(context.commands), line);
  if (!leaf) throw new NotSent(`No command is registered for "${line}".`);
  checkAllowed(leaf, context.actor);
  const typed = Object.fromEntries(typedOptions(leaf, line).map(({ name, value }) => [name, value]));
  const entries = Object.entries({ ...typed, ...given }).filter(([, value]) => value !== undefined);
  const resolved: Resolved = {};
  let options = entries.flatMap(([name, raw], index): object[] => {
    const option = leaf.options.find((candidate) => candidate.name === name);
    if (!option) throw new NotSent(`/${leaf.path} has no option "${name}".`);
    if (isAutocomplete && index === entries.length - 1) {
      if (!option.autocomplete) throw new NotSent(`The option "${name}" of /${leaf.path} has no autocomplete.`);
      return [{ name, type: option.type, value: String(raw), focused: true }];
    }
    try {
      return raw === ''
        ? []
        : [{ name, type: option.type, value: read(option, raw as OptionValue, context, resolved) }];
    } catch (error) {
      if (isAutocomplete && error instanceof NotSent) return [];
      throw error;
    }
  });
  const isGiven = (option: CommandOption): boolean => entries.some(([name, raw]) => name === option.name && raw !== '');
  const missing = leaf.options.find((option) => option.required && !isGiven(option));
  if (missing && !isAutocomplete) throw new NotSent(`/${leaf.path} needs the option "${missing.name}".`);
  for (const { name, type } of leaf.branches.toReversed()) options = [{ name, type, options }];
  return { id: leaf.command.id, name: leaf.command.name, type: 1, options, resolved };
}

function checkAllowed({ path, command }: Leaf, { user, channel }: Actor): void {
  const place = channel.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(place)) throw new NotSent(`/${path} is not offered here.`);
  const member = channel.guild?.members.get(user.id);
  const needed = BigInt(command.default_member_permissions ?? 0);
  if (member && (command.default_member_permissions === '0' || needed & ~memberPermissions(member))) {
    throw new NotSent(`/${path} is not offered to ${user.name}.`);
  }
}

function read(
  option: CommandOption,
  raw: OptionValue,
  context: Context,
  resolved: Resolved,
): string | number | boolean {
  const refuse = (wanted: string): never => {
    throw new NotSent(`The option "${option.name}" takes ${wanted}.`);
  };
  if (option.type > OptionType.Boolean && option.type !== OptionType.Number) {
    return resolve(option, raw, context, resolved) ?? refuse(`a valid ${OptionType[option.type]?.toLowerCase()}`);
  }
  if (typeof raw === 'object') return refuse('a typed value');
  const text = String(raw).trim();
  if (option.choices?.length) {
    const choice = option.choices.find(({ name, value }) => [name, String(value)].some((word) => same(word, text)));
    return choice?.value ?? refuse(`one of: ${option.choices.map(({ name }) => name).join(', ')}`);
  }
  if (option.type === OptionType.Boolean)
    return same(text, 'true') || (same(text, 'false') ? false : refuse('True or False'));
  if (option.type === OptionType.String) {
    const { min_length: least = 1, max_length: most = 6000 } = option;
    const { length } = [...text];
    return length >= least && length <= most ? text : refuse(`${least} to ${most} characters`);
  }
  const number = Number(text);
  if (!Number.isFinite(number)) return refuse('a number');
  if (option.type === OptionType.Integer && !Number.isSafeInteger(number)) return refuse('a whole number');
  if (number < (option.min_value ?? number)) return refuse(`a number from ${option.min_value} up`);
  if (number > (option.max_value ?? number)) return refuse(`a number up to ${option.max_value}`);
  return number;
}

/** Finds the user, role, channel or file that a value names, and adds it to `resolved`. */
function resolve(option: CommandOption, raw: OptionValue, context: Context, resolved: Resolved): string | undefined {
  const { guild } = context.actor.channel;
  const add = (kind: string, id: string, payload: object): string => {
    resolved[kind] = { ...resolved[kind], [id]: payload };
    return id;
  };
  if (typeof raw === 'object' && 'bytes' in raw) {
    if (option.type !== OptionType.Attachment) return undefined;
    if (raw.bytes.byteLength > FILE_SIZE_LIMIT) throw new NotSent('Discord takes files of up to 10 MiB.');
    const file = context.messages.host(raw);
    return add('attachments', file.id, attachmentPayload(file));
  }
  const key = typeof raw === 'object' ? raw.id : String(raw).replace(/^<?[@#][!&]?|>$/g, '');
  const isNamed = ({ id, name }: Named): boolean => id === key || same(name, key);
  const takes = (type: OptionType): boolean => option.type === type || option.type === OptionType.Mentionable;
  const user = takes(OptionType.User) && [...context.world.users.values()].find(isNamed);
  if (user) {
    const member = guild?.members.get(user.id);
    if (member) add('members', user.id, memberPayload(member));
    return add('users', user.id, userPayload(user));
  }
  const role = takes(OptionType.Role) && guild && [...guild.roles, { id: guild.id, name: 'everyone' }].find(isNamed);
  if (role) return add('roles', role.id, rolePayload(role));
  const channel = option.type === OptionType.Channel && guild?.channels.find(isNamed);
  if (!channel || (option.channel_types?.length && !option.channel_types.includes(channel.type))) return undefined;
  return add('channels', channel.id, resolvedChannelPayload(channel));
}

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();
