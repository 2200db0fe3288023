import {
  type ApplicationCommandOptionBase,
  SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Catalog } from '../campaigns/catalog.ts';
import { type PublicCommand, type PublicOption, publicCommands } from '../campaigns/interface.ts';

type CommandJson = RESTPostAPIChatInputApplicationCommandsJSONBody;

const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildAnnouncement,
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
] as const;

/** What we declare. Discord's copy adds ids and defaults, and may leave out what is false or empty. */
const COMPARED = ['name', 'description', 'type', 'required', 'autocomplete', 'channel_types', 'contexts', 'options'];

function addOption(parent: SlashCommandBuilder | SlashCommandSubcommandBuilder, option: PublicOption): void {
  const named = <Builder extends ApplicationCommandOptionBase>(builder: Builder): Builder =>
    builder.setName(option.name).setDescription(option.about).setRequired(option.required);
  const add = {
    text: () => parent.addStringOption((builder) => named(builder).setAutocomplete(option.suggests)),
    integer: () => parent.addIntegerOption(named),
    boolean: () => parent.addBooleanOption(named),
    user: () => parent.addUserOption(named),
    role: () => parent.addRoleOption(named),
    channel: () => parent.addChannelOption((builder) => named(builder).addChannelTypes(...PLAYABLE_CHANNELS)),
    file: () => parent.addAttachmentOption(named),
  };
  add[option.type]();
}

function build({ name, about, anywhere, options, subcommands }: PublicCommand): CommandJson {
  const builder = new SlashCommandBuilder()
    .setName(name)
    .setDescription(about)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(
      anywhere ? [InteractionContextType.Guild, InteractionContextType.BotDM] : [InteractionContextType.Guild],
    );
  for (const option of options) addOption(builder, option);
  for (const subcommand of subcommands) {
    builder.addSubcommand((child) => {
      for (const option of subcommand.options) addOption(child, option);
      return child.setName(subcommand.name).setDescription(subcommand.about);
    });
  }
  return builder.toJSON();
}

export const commandsJson = (catalog: Catalog): CommandJson[] => publicCommands(catalog).map(build);

function fingerprint(commands: readonly { name: string }[]): string {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  const meaningful = (_: string, value: unknown): unknown =>
    value === false || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value;
  return JSON.stringify(JSON.parse(JSON.stringify(sorted, meaningful) ?? '[]'), COMPARED);
}

export async function commandsAreCurrent(
  rest: REST,
  applicationId: string,
  wanted: readonly CommandJson[],
): Promise<boolean> {
  const registered = (await rest.get(Routes.applicationCommands(applicationId))) as CommandJson[];
  return fingerprint(registered) === fingerprint(wanted);
}

/** Registers the commands if Discord's copy differs, and says whether it did. */
export async function registerCommands(rest: REST, applicationId: string, catalog: Catalog): Promise<boolean> {
  const wanted = commandsJson(catalog);
  if (await commandsAreCurrent(rest, applicationId, wanted)) return false;
  await rest.put(Routes.applicationCommands(applicationId), { body: wanted });
  return true;
}
