import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes, GatewayOpcodes, type GatewaySendPayload } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from './ids.ts';
import { guildPayload, userPayload } from './payloads.ts';
import { BOT, type World } from './world.ts';

const HEARTBEAT_MS = 41_250;
const REPLAYABLE_EVENTS = 1000;
const CLEAN_CLOSES = [1000, 1001];

export interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly intents: number;
  socket?: WebSocket;
  sequence: number;
  readonly sent: { sequence: number; frame: string }[];
}

interface GatewayOptions {
  world: World;
  token: string;
  url: string;
  lean: boolean;
}

/** Discord's gateway: a session for each shard of each connected process. */
export class Gateway {
  readonly sessions = new Set<Session>();
  /** Who hears an event when several processes run its shard. Discord tells them all. */
  delivery: 'all' | 'in turn' = 'all';
  identifies = 0;
  identifiesResetInMs = 0;
  resumes = 0;
  #turn = 0;
  readonly #options: GatewayOptions;

  constructor(options: GatewayOptions) {
    this.#options = options;
  }

  accept(socket: WebSocket): void {
    socket.on('message', (frame) => this.#receive(socket, JSON.parse(String(frame))));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      for (const session of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (CLEAN_CLOSES.includes(code)) this.sessions.delete(session);
      }
    });
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** A session that is away gets the event when it resumes. */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    let hearers = [...this.sessions].filter(({ shard: [id, count] }) => shardOf(guildId, count) === id);
    if (this.delivery === 'in turn' && event === 'INTERACTION_CREATE') {
      const connected = hearers.filter((session) => session.socket);
      hearers = connected.splice(this.#turn++ % connected.length, 1);
    }
    for (const session of hearers) this.#send(session, event, data);
  }

  /** Cuts every connection, with a close code or, without one, as a failing network would. */
  drop({ code, resumable = true }: { code?: number; resumable?: boolean } = {}): void {
    for (const session of this.sessions) {
      if (code) session.socket?.close(code);
      else session.socket?.terminate();
      session.socket = undefined;
    }
    if (!resumable) this.sessions.clear();
  }

  #receive(socket: WebSocket, { op, d }: GatewaySendPayload): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume) return;
    if (d.token.replace(/^Bot /, '') !== this.#options.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Resume) this.#resume(socket, d.session_id, d.seq);
    else
      this.#identify({ id: randomUUID(), shard: d.shard ?? [0, 1], intents: d.intents, socket, sequence: 0, sent: [] });
  }

  #identify(session: Session): void {
    const [id, count] = session.shard;
    const guilds = [...this.#options.world.guilds.values()].filter(
      (guild) => guild.state !== 'removed' && shardOf(guild.id, count) === id,
    );
    this.identifies++;
    this.sessions.add(session);
    this.#send(session, 'READY', {
      v: 10,
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: session.id,
      shard: session.shard,
      resume_gateway_url: this.#options.url,
    });
    for (const guild of guilds) {
      const isUp = guild.state === 'available';
      this.#send(session, 'GUILD_CREATE', isUp ? guildPayload(guild) : { id: guild.id, unavailable: true });
    }
  }

  #resume(socket: WebSocket, id: string, heard: number): void {
    const session = [...this.sessions].find((candidate) => candidate.id === id);
    if (!session) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const { sequence, frame } of session.sent) if (sequence > heard) socket.send(frame);
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, event: string, data: object): void {
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: sequence, d: data });
    if (!this.#options.lean && session.sent.push({ sequence, frame }) > REPLAYABLE_EVENTS) session.sent.shift();
    session.socket?.send(frame);
  }
}
