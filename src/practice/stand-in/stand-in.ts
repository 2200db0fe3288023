import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ChannelType, InteractionType } from 'discord-api-types/v10';
import { WebSocketServer } from 'ws';
import { Channels } from './channels.ts';
import type { Command } from './command-line.ts';
import type { Exchange } from './exchange.ts';
import { Faults } from './faults.ts';
import { Gateway } from './gateway.ts';
import { Interactions } from './interactions.ts';
import { invocationData, type OptionValues } from './invocation.ts';
import { Messages } from './messages.ts';
import { channelPayload, guildPayload } from './payloads.ts';
import { restListener } from './rest.ts';
import { type Actor, BOT, type Channel, type Guild, World } from './world.ts';

export interface StandInOptions {
  /** For benchmarks: replies are not checked and no message is kept. */
  lean?: boolean;
  /** The shard count that Discord recommends. */
  shards?: number;
  /** How long the bot has for its first answer, in real time. */
  deadlineMs?: number;
  /** The time by which interaction tokens and nonces expire. */
  now?: () => number;
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 120_000 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return new StandIn(server, options);
}

/** Discord on loopback: a gateway and a REST API for the bot, and methods for all that users and admins do. */
export class StandIn {
  readonly token = `${Buffer.from(BOT.id).toString('base64url')}.loopback.${randomBytes(20).toString('hex')}`;
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  readonly lean: boolean;
  readonly shards: number;
  readonly world = new World();
  readonly faults = new Faults();
  readonly gateway: Gateway;
  readonly messages: Messages;
  readonly channels: Channels;
  readonly interactions: Interactions;
  /** Every request so far, as `PUT /applications/1/commands`. */
  readonly requests: string[] = [];
  /** The requests that were refused for a mistake of the bot's, each with the reason. */
  readonly refused: string[] = [];
  /** The settings of the developer portal. */
  readonly application = {
    interactions_endpoint_url: null as string | null,
    bot_public: true,
    bot_require_code_grant: false,
    integration_types_config: { 0: {} } as Record<number, object>,
    flags: 0,
  };
  commands: Command[] = [];
  readonly #watchers = new Set<() => void>();
  readonly #server: Server;
  readonly #sockets: WebSocketServer;

  constructor(server: Server, { lean = false, shards = 1, deadlineMs = 3000, now = Date.now }: StandInOptions) {
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gatewayUrl = `ws://${host}`;
    this.lean = lean;
    this.shards = shards;
    this.gateway = new Gateway({ world: this.world, token: this.token, url: this.gatewayUrl, lean });
    this.messages = new Messages({ origin: `http://${host}`, lean, now });
    this.channels = new Channels(this.world, this.messages, now);
    this.interactions = new Interactions(this.gateway, { messages: this.messages, lean, deadlineMs, now });

    // Only programs call here. A web page gives itself away by its Origin, or after DNS rebinding by its Host.
    const isProgram = ({ headers }: IncomingMessage): boolean => headers.host === host && !headers.origin;
    const rest = restListener(this);
    this.#server = server.on('request', (request, response) =>
      isProgram(request) ? rest(request, response) : response.writeHead(403).end(),
    );
    this.#sockets = new WebSocketServer({
      server,
      verifyClient: ({ req }: { req: IncomingMessage }) => isProgram(req),
    });
    this.#sockets.on('connection', (socket) => this.gateway.accept(socket));
  }

  addGuild(name: string): Guild {
    const guild = this.world.addGuild(name);
    this.setGuildState(guild, 'available');
    return guild;
  }

  /** An outage, its end, the bot's removal, or its return. */
  setGuildState(guild: Guild, state: Guild['state']): void {
    const { id } = guild;
    guild.state = state;
    if (state === 'available') this.gateway.dispatch(id, 'GUILD_CREATE', guildPayload(guild));
    else this.gateway.dispatch(id, 'GUILD_DELETE', state === 'outage' ? { id, unavailable: true } : { id });
  }

  addChannel(guild: Guild, name: string, kind: 'text' | 'forum' = 'text'): Channel {
    const channel = this.world.addChannel(
      guild,
      name,
      kind === 'text' ? ChannelType.GuildText : ChannelType.GuildForum,
    );
    this.gateway.dispatch(guild.id, 'CHANNEL_CREATE', channelPayload(channel));
    return channel;
  }

  /** A thread, or in a forum a post. The bot is not told of it. */
  addThread(parent: Channel, name: string): Channel {
    return this.world.addChannel(parent.guild as Guild, name, ChannelType.PublicThread, parent);
  }

  deleteChannel(channel: Channel): void {
    channel.deleted = true;
    const event = channel.type === ChannelType.PublicThread ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    this.gateway.dispatch(channel.guild?.id, event, channelPayload(channel));
  }

  /** Reads and checks a typed command once, and returns a cheap way to send it any number of times. */
  prepare(
    actor: Actor,
    line: string,
    values: OptionValues = {},
    type = InteractionType.ApplicationCommand,
  ): () => Exchange {
    const { world, messages, commands } = this;
    const isAutocomplete = type === InteractionType.ApplicationCommandAutocomplete;
    const data = invocationData({ world, messages, commands, actor }, line, values, isAutocomplete);
    return () => this.interactions.send(actor, { type, data, summary: line });
  }

  run(actor: Actor, line: string, values?: OptionValues): Exchange {
    return this.prepare(actor, line, values)();
  }

  /** Asks for autocomplete on the last option. */
  suggest(actor: Actor, line: string, values?: OptionValues): Exchange {
    return this.prepare(actor, line, values, InteractionType.ApplicationCommandAutocomplete)();
  }

  /** Calls `watcher` after each of the bot's requests. Returns the way to stop. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  changed(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** Resolves with the first truthy result of `look`, or with `undefined` once the time is up. */
  until<Found>(look: () => Found, timeoutMs: number): Promise<Found | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(finish, timeoutMs).unref();
      const unwatch = this.watch(check);
      function finish(found?: Found): void {
        clearTimeout(timer);
        unwatch();
        resolve(found);
      }
      function check(): void {
        const found = look();
        if (found) finish(found);
      }
      check();
    });
  }

  async stop(): Promise<void> {
    for (const socket of this.#sockets.clients) socket.terminate();
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }
}
