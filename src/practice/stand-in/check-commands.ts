import { ApplicationCommandType, ChannelType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Command, type CommandOption, isBranch } from './command-line.ts';
import { demand, demandDistinct } from './errors.ts';
import { checkSchema } from './schemas.ts';

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

export function checkCommands(commands: readonly Command[]): void {
  demand(Array.isArray(commands), 'the body must be a list of commands');
  const slashCommands = commands.filter(({ type }) => (type ?? 1) === ApplicationCommandType.ChatInput);
  demand(slashCommands.length <= 100, 'more than 100 commands');
  demandDistinct(
    slashCommands.map(({ name }) => name),
    'command name',
  );
  for (const { default_member_permissions: permissions, ...command } of commands) {
    // The schema wants a number here, but the documentation and real clients use a string.
    demand(/^\d+$/.test(permissions ?? '0'), `/${command.name} has malformed default_member_permissions`);
    checkSchema('command', JSON.parse(JSON.stringify(command, withoutMediaChannels)));
  }
  for (const command of slashCommands) {
    checkLevel(command, `/${command.name}`);
    demand(size(command) <= 8000, `/${command.name} has ${size(command)} characters, over 8000`);
  }
}

/** The documentation has media channels, and outranks the schema, which lacks them. */
function withoutMediaChannels(key: string, value: unknown): unknown {
  const isList = key === 'channel_types' && Array.isArray(value);
  return isList ? value.filter((type) => type !== ChannelType.GuildMedia) : value;
}

function checkLevel({ name, description, options = [] }: Command | CommandOption, path: string): void {
  demand(NAME.test(name) && name === name.toLowerCase(), `${path} is not a valid name`);
  demand(description, `${path} has no description`);
  demandDistinct(
    options.map((option) => option.name),
    `${path} option`,
  );
  demand(options.every(isBranch) || !options.some(isBranch), `${path} mixes subcommands with options`);
  options.forEach((option, index) => {
    const where = `${path} ${option.name}`;
    demand(!option.required || index === 0 || options[index - 1]?.required, `${where} is required after an optional`);
    demand(!(option.autocomplete && option.choices?.length), `${where} has both choices and autocomplete`);
    demand(
      option.type !== OptionType.String || !option.choices?.some(({ value }) => String(value).length > 100),
      `${where} has a choice over 100 characters`,
    );
    checkLevel(option, where);
  });
}

function size({ name, description, options = [], choices = [] }: Omit<CommandOption, 'type'>): number {
  const own = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join('');
  return options.reduce((total, option) => total + size(option), own.length);
}
