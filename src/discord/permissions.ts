import { OAuth2Scopes, PermissionFlagsBits } from 'discord.js';
import type { Permission } from '../campaigns/request.ts';

/** All that the bot ever asks for. */
const BITS: Readonly<Record<Permission, bigint>> = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
  'Pin Messages': PermissionFlagsBits.PinMessages,
};

const grants = (held: string, bit: bigint): boolean =>
  (BigInt(held) & (bit | PermissionFlagsBits.Administrator)) !== 0n;

export const managesServer = (held: string): boolean => grants(held, PermissionFlagsBits.ManageGuild);

export const lacking = (held: string, wanted: readonly Permission[]): Permission[] =>
  wanted.filter((permission) => !grants(held, BITS[permission]));

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(Object.values(BITS).reduce((all, bit) => all | bit)),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
