import { once } from 'node:events';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../campaigns/services.ts';
import { Fatal } from '../core/fatal.ts';
import type { Settings } from '../settings.ts';
import { Dispatcher } from './dispatch.ts';
import { pacedLogins } from './logins.ts';
import { watchMembership } from './membership.ts';
import { Overlap } from './overlap.ts';
import { inviteLink } from './permissions.ts';
import { registerCommands } from './register.ts';

export interface Connection {
  /** Whether every shard of this process is connected. */
  isUp(): boolean;
  /** Resolves if Discord ends a session for good, as it does when the token is reset. */
  expelled: Promise<Fatal>;
  /** Answers what has already arrived, waits for any last work that needs the token, then logs out. */
  close(lastWork?: () => Promise<void>): Promise<void>;
}

export function createClient({ apiUrl, shards, shardCount }: Settings, log: Logger): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards ?? (shardCount === undefined ? 'auto' : Array.from({ length: shardCount }, (_, id) => id)),
    ...(shardCount === undefined ? {} : { shardCount }),
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    ws: { buildIdentifyThrottler: pacedLogins(log) },
    allowedMentions: { parse: [] },
    // Each interaction brings all that its answer needs, so these would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
}

const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN, so reset the token on the Bot page of the developer portal and set it again.';

function expulsion(code: GatewayCloseCodes): Fatal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new Fatal(REJECTED_TOKEN);
  return new Fatal(
    `Discord closed the connection for good (${GatewayCloseCodes[code]}), so check SHARDS and SHARD_COUNT.`,
  );
}

function loginFailure(error: unknown): Fatal {
  const { code, status, message } = error as { code?: unknown; status?: unknown; message?: unknown };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === 401 || message === 'Authentication failed') {
    return new Fatal(REJECTED_TOKEN);
  }
  return new Fatal(
    `Bosun could not log in to Discord (${String(message || code)}), so check the network and try again.`,
  );
}

/** Logs in, registers the commands, and answers interactions until closed. */
export async function connect(services: Services, client: Client): Promise<Connection> {
  const { settings, catalog, log } = services;
  const overlap = new Overlap(services.store.roster, settings);
  const dispatcher = new Dispatcher(services, client.rest, overlap);
  const receive = dispatcher.receive.bind(dispatcher);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  client.on(Events.Error, (error) => log.error({ err: error }, 'the Discord client failed'));
  client.on(Events.ShardReconnecting, (shardId) => log.info({ shardId }, 'the gateway connection closed'));
  client.on(Events.ShardResume, (shardId) => log.info({ shardId }, 'the gateway connection resumed'));
  const expelled = new Promise<Fatal>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(expulsion(code)));
  });

  const retention = watchMembership(client, services);

  const close = async (lastWork?: () => Promise<void>): Promise<void> => {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, receive);
    await dispatcher.drain();
    await lastWork?.();
    await client.destroy();
    await retention.stop();
    await overlap.leave();
  };

  try {
    await overlap.join();
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    const applicationId = (ready as Client<true>).application.id;
    // Commands are global, so of several processes only the one with the first shard sees to them.
    if (client.ws.shards.has(0) && (await registerCommands(client.rest, applicationId, catalog)))
      log.info('registered the commands');
    log.info(`Invite Bosun to a server: ${inviteLink(applicationId)}`);
  } catch (error) {
    await close();
    throw loginFailure(error);
  }
  return { close, expelled, isUp: () => client.ws.shards.every(({ status }) => status === Status.Ready) };
}
