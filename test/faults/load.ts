import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import { seededFaces } from '../dice/support.ts';
import type { Seat, Table } from '../support/table.ts';

export const SEED = Number(process.env.FAULT_SEED ?? 1);
export const ROLL = '/roll what:Fight';

/** Under load on a busy machine a reply may be late, which is not what these tests are about. */
export const UNHURRIED = { deadlineMs: 60_000 };

const PLAY = [
  ROLL,
  ROLL,
  ROLL,
  '/wound who:Mal',
  '/heal who:Mal',
  '/roll what:Fight vs:Reaver',
  '/session rest',
  '/undo',
];
const PLAYERS_PER_CAMPAIGN = 2;

/** Starts a campaign on each of some new servers, and returns their GMs. */
export function startCampaigns(table: Table, count: number): Promise<Seat[]> {
  const seats = Array.from({ length: count }, (_, index) => table.seat(`gm${index}`, { guild: table.guild() }));
  return Promise.all(
    seats.map(async (gm) => {
      await gm.run('/campaign start game:sublight');
      await gm.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
      await gm.run('/character create name:Reaver stats:fight 3, drive 3', { npc: true });
      return gm;
    }),
  );
}

/** Seeded play in every campaign at once. Each player acts again as soon as they are answered. */
export class Load {
  readonly sent: Exchange[] = [];
  readonly die = seededFaces(SEED);
  readonly #table: Table;
  readonly #seats: Seat[];
  #round = { running: false };

  constructor(table: Table, seats: Seat[]) {
    this.#table = table;
    this.#seats = seats;
  }

  start() {
    const round = { running: true };
    this.#round = round;
    for (const seat of this.#seats) {
      for (let player = 0; player < PLAYERS_PER_CAMPAIGN; player++) {
        const die = seededFaces(this.die(2 ** 30));
        const act = () => {
          if (!round.running) return;
          const exchange = this.#table.discord.run(seat, PLAY[die(PLAY.length) - 1]);
          this.sent.push(exchange);
          exchange.answered.then(act);
        };
        act();
      }
    }
  }

  stop() {
    this.#round.running = false;
  }

  /** Resolves once this many more actions have been answered as saved. */
  async saved(count: number) {
    const from = this.sent.length;
    while (this.sent.slice(from).filter(numberGiven).length < count) await sleep(2);
  }

  /** Stops, and waits for every answer that is still due. */
  async finish() {
    this.stop();
    await Promise.all(this.sent.map(({ answered }) => answered));
  }
}

const told = new WeakMap<Exchange, string>();

/** All that the bot said in its first answer; empty if there was none. */
export function answerText(exchange: Exchange) {
  if (!exchange.original) return '';
  if (!told.has(exchange)) told.set(exchange, JSON.stringify([exchange.original.content, exchange.original.embeds]));
  return told.get(exchange) as string;
}

/** The number that the answer's footer gave to the action. */
export function numberGiven(exchange: Exchange) {
  const number = /"footer":\{"text":"[^"]*action (\d+)"/.exec(answerText(exchange))?.[1];
  return number === undefined ? undefined : Number(number);
}
