import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { canSee } from '../../src/practice/stand-in/messages.ts';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import type { Channel, Guild, Named } from '../../src/practice/stand-in/world.ts';
import { readSettings } from '../../src/settings.ts';
import { type LogLine, type RunningBot, startBotProcess } from './bot-process.ts';
import { TestClock } from './clock.ts';
import { freshDatabase, freshFolder } from './database.ts';
import { TestDice } from './dice.ts';
import { Reply, waitFor } from './reply.ts';
import { Seat } from './seat.ts';

export type { Reply, Seat };

type Env = Record<string, string | undefined>;

export interface TableOptions extends Pick<StandInOptions, 'shards' | 'deadlineMs'> {
  /** Runs the built bot as its own process, with real dice and real time. */
  process?: boolean;
  env?: Env;
  games?: Parameters<typeof startBot>[1]['games'];
}

const ERROR_LEVEL = 50;

/** A server with five people, a real database and the running bot. It is all cleared away when the test finishes. */
export async function openTable(options: TableOptions = {}): Promise<Table> {
  const clock = new TestClock();
  const databaseUrl = options.env?.DATABASE_URL ?? (await freshDatabase());
  const discord = await startStandIn({ ...options, now: options.process ? Date.now : () => clock.now() });
  const table = new Table(discord, clock, databaseUrl, options);
  onTestFinished(() => table.close());
  await table.start();
  return table;
}

export class Table {
  readonly discord: StandIn;
  readonly clock: TestClock;
  readonly databaseUrl: string;
  /** The channel where the seats are. */
  readonly home: Channel;
  /** None of them holds Manage Server. */
  readonly seats: Record<'gm' | 'ann' | 'bob' | 'cy' | 'di', Seat>;
  readonly logs: LogLine[] = [];
  /** The bots that are running, oldest first. */
  readonly bots: RunningBot[] = [];
  readonly #dice = new TestDice();
  readonly #expected: { pattern: RegExp; required: boolean }[] = [];
  readonly #options: TableOptions;
  readonly #folder: string;

  constructor(discord: StandIn, clock: TestClock, databaseUrl: string, options: TableOptions) {
    this.discord = discord;
    this.clock = clock;
    this.databaseUrl = databaseUrl;
    this.#options = options;
    this.#folder = options.process ? freshFolder() : '';
    this.home = discord.addChannel(discord.addGuild('Home'), 'table');
    const [gm, ann, bob, cy, di] = ['gm', 'ann', 'bob', 'cy', 'di'].map((name) => this.seat(name));
    this.seats = { gm, ann, bob, cy, di } as Table['seats'];
  }

  /** Queues the next faces. */
  dice(...faces: number[]): void {
    if (this.#options.process) throw new Error('A bot in its own process rolls real dice.');
    this.#dice.queued.push(...faces);
  }

  /** Makes every die show this face, or its highest, until called without one. */
  fixDice(face?: number): void {
    this.#dice.fixed = face;
  }

  /** The queued faces that no roll has used. */
  get diceLeft(): number[] {
    return [...this.#dice.queued];
  }

  /** A new person, in the first channel of the guild. */
  seat(
    name: string,
    { guild = this.#guild, ...member }: { guild?: Guild; manager?: boolean; roles?: Named[] } = {},
  ): Seat {
    const user = this.discord.world.addUser(name);
    this.discord.world.join(guild, user, member);
    return new Seat(this.discord, user, guild.channels[1] as Channel);
  }

  /** Another server, with one channel. */
  guild(name = 'Elsewhere'): Guild {
    const guild = this.discord.addGuild(name);
    this.channel('general', guild);
    return guild;
  }

  role(name: string, guild = this.#guild): Named {
    return this.discord.world.addRole(guild, name);
  }

  channel(name = `channel-${this.discord.world.channels.size}`, guild = this.#guild): Channel {
    return this.discord.addChannel(guild, name);
  }

  thread(parent = this.home, name = `thread-${this.discord.world.channels.size}`): Channel {
    return this.discord.addThread(parent, name);
  }

  forum(name = 'forum'): Channel {
    return this.discord.addChannel(this.#guild, name, 'forum');
  }

  /** Its `parent` is the forum. */
  forumPost(forum = this.forum()): Channel {
    return this.thread(forum);
  }

  /** All that a person can see, oldest first, in one channel or in all. */
  messages(seat: Seat, channel?: Channel): Reply[] {
    return [...this.discord.messages.all.values()]
      .filter((message) => canSee(seat.user, message) && (!channel || message.channel === channel))
      .map((message) => new Reply(this.discord, message));
  }

  /** Waits until `look` finds something, looking again after each of the bot's requests. */
  until<Found>(look: () => Found): Promise<NonNullable<Found>> {
    return waitFor(this.discord, `what ${look} waits for`, look);
  }

  /** Waits until a bot in this process has sent all of its answer to an interaction, follow-ups included. */
  async handled({ id }: { id: string }): Promise<void> {
    const isDone = () => this.logs.findLast(({ msg, interactionId }) => msg === 'handled' && interactionId === id);
    await vi.waitUntil(isDone, { interval: 1, timeout: 15_000 });
  }

  /** The test must cause an error log or a refused request that matches; those then do not fail it. */
  expectProblem(pattern: RegExp): void {
    this.#expected.push({ pattern, required: true });
  }

  /** As `expectProblem`, for one that may or may not happen. */
  allowProblem(pattern: RegExp): void {
    this.#expected.push({ pattern, required: false });
  }

  /** Starts a bot on the table's database, beside any that is running. */
  async start(overrides: Env = {}): Promise<RunningBot> {
    const env = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_URL: this.databaseUrl,
      ACTIONS_PER_MINUTE: '0',
      ...this.#options.env,
      ...overrides,
    };
    const log = pino({ level: 'debug' }, { write: (line) => void this.logs.push(JSON.parse(line)) });
    const bot = this.#options.process
      ? await startBotProcess(env, this.#folder, (line) => this.logs.push(line))
      : await startBot(readSettings(env), { log, dice: this.#dice, clock: this.clock, games: this.#options.games });
    this.bots.push(bot);
    return bot;
  }

  async stop(): Promise<void> {
    await Promise.all(this.bots.splice(0).map((bot) => bot.stop()));
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    if (!this.#options.process) throw new Error('Only a bot in its own process can be killed.');
    await Promise.all(this.bots.splice(0).map((bot) => bot.kill?.()));
  }

  async restart(overrides?: Env): Promise<void> {
    await this.stop();
    await this.start(overrides);
  }

  async close(): Promise<void> {
    await this.stop().finally(() => this.discord.stop());
    const failures = this.failures();
    if (failures.length > 0) throw new Error(failures.join('\n').replaceAll('\\n', '\n'));
  }

  /** Why the test would fail if it ended now. */
  failures(): string[] {
    const problems = [
      ...this.discord.refused.map((line) => `Discord refused ${line}`),
      ...this.logs.filter(({ level }) => level >= ERROR_LEVEL).map((line) => `The bot logged ${JSON.stringify(line)}`),
    ];
    return [
      ...problems.filter((problem) => !this.#expected.some(({ pattern }) => pattern.test(problem))),
      ...this.#expected
        .filter(({ pattern, required }) => required && !problems.some((problem) => pattern.test(problem)))
        .map(({ pattern }) => `The expected problem ${pattern} did not happen.`),
    ];
  }

  get #guild(): Guild {
    return this.home.guild as Guild;
  }
}
