import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { transformSync } from 'esbuild';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import { type StandIn, startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import type { Channel } from '../../src/practice/stand-in/world.ts';
import { MAIN, ROOT } from '../support/build.ts';
import { Seat } from '../support/seat.ts';

const FLOOR = transformSync(readFileSync(new URL('floor.ts', import.meta.url), 'utf8'), { loader: 'ts' }).code;
const FLOOR_COMMAND = { id: '1', name: 'roll', description: 'Replies with a constant' };

/** Sends one interaction. */
export type Send = () => Exchange;

export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const rounded = (value: number, digits = 2) => Number(value.toFixed(digits));

/** A bot in a process of its own, with a stand-in of its own. With no database it is the floor. */
export class Rig {
  private child?: ReturnType<typeof spawn>;

  private constructor(
    readonly discord: StandIn,
    readonly databaseUrl?: string,
  ) {}

  static async open(databaseUrl: string | undefined, lean = true): Promise<Rig> {
    const rig = new Rig(await startStandIn({ lean }), databaseUrl);
    if (!databaseUrl) rig.discord.commands = [FLOOR_COMMAND];
    return rig;
  }

  /** Five people in a new channel, by default on a new server. The first is the GM. */
  seats(guild = this.discord.addGuild('Bench')): Seat[] {
    return this.seatsIn(this.discord.addChannel(guild, 'table'));
  }

  seatsIn(channel: Channel): Seat[] {
    return ['gm', 'ann', 'bob', 'cy', 'di'].map((name) =>
      new Seat(this.discord, this.discord.world.addUser(name), channel).in(channel),
    );
  }

  /** Resolves with the milliseconds from spawning the process to its being ready. */
  async start(): Promise<number> {
    const { token, apiUrl } = this.discord;
    const env = {
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      DATABASE_URL: this.databaseUrl,
      ACTIONS_PER_MINUTE: '0',
    };
    const program = this.databaseUrl
      ? [...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []), MAIN]
      : ['--input-type=module', '--eval', FLOOR];
    const began = performance.now();
    const child = spawn(process.execPath, program, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.child = child;
    return new Promise((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The bot ended with ${code}.`)));
      createInterface(child.stdout).on('line', (line) => {
        const { msg, level } = JSON.parse(line);
        if (msg === 'ready') resolve(performance.now() - began);
        if (level >= 40) console.error(line);
      });
    });
  }

  /** Resident memory in megabytes. */
  get memory(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child?.pid)], { encoding: 'utf8' })) / 1024;
  }

  async stop(): Promise<void> {
    if (this.child?.kill()) await once(this.child, 'exit');
    this.child = undefined;
  }

  async close(): Promise<void> {
    await this.stop();
    await this.discord.stop();
  }
}

/** The time of each of `count` interactions, sent one at a time. */
export async function latencies(send: Send, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const exchange = send();
    await exchange.answered;
    times.push(exchange.answeredInMs);
  }
  return times;
}

/** Answers a second, with each sender keeping one interaction in flight. */
export async function throughput(senders: readonly Send[], ms: number): Promise<number> {
  const began = performance.now();
  let answers = 0;
  await Promise.all(
    senders.map(async (send) => {
      for (; performance.now() - began < ms; answers++) await send().answered;
    }),
  );
  return (answers * 1000) / (performance.now() - began);
}

/** Takes each measure in turn, round after round, so that a slow moment on the machine falls on all alike. */
export async function inTurns(rounds: number, measures: readonly (() => Promise<number>)[]): Promise<number[]> {
  const results: number[][] = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results.map(median);
}

/** Guards the figures: a bot that refused or failed would look fast. */
export async function requireSavedRoll(send: Send): Promise<void> {
  const body = JSON.stringify(await send().answered);
  if (!body.includes('🎲') || !/action \d+/.test(body)) throw new Error(`That was not a saved roll: ${body}`);
}
