import { type APIApplication, ApplicationIntegrationType, DiscordAPIError, REST, Routes } from 'discord.js';
import type { Catalog } from '../campaigns/catalog.ts';
import type { Settings } from '../settings.ts';
import { inviteLink } from './permissions.ts';
import { commandsAreCurrent, commandsJson } from './register.ts';

/** What Discord holds about the application behind a token. */
export interface Inspection {
  name: string;
  invite: string;
  endpointUrl: string | undefined;
  needsCodeGrant: boolean;
  installsToServers: boolean;
  commandsAreCurrent: boolean;
}

const PATIENCE_MS = 10_000;

/** Reads only, and does not log in. Resolves to undefined if Discord rejects the token. */
export async function inspect(token: string, { apiUrl }: Settings, catalog: Catalog): Promise<Inspection | undefined> {
  const rest = new REST({ retries: 1, timeout: PATIENCE_MS, ...(apiUrl ? { api: apiUrl } : {}) }).setToken(token);
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const installs = application.integration_types_config;
    return {
      name: application.name,
      invite: inviteLink(application.id),
      endpointUrl: application.interactions_endpoint_url ?? undefined,
      needsCodeGrant: application.bot_require_code_grant,
      installsToServers: !installs || ApplicationIntegrationType.GuildInstall in installs,
      commandsAreCurrent: await commandsAreCurrent(rest, application.id, commandsJson(catalog)),
    };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) return undefined;
    throw error;
  }
}
