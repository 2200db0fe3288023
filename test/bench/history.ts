import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import type { Control } from '../../src/practice/stand-in/messages.ts';
import { startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { TestClock } from '../support/clock.ts';
import { type Reply, type Seat, Table } from '../support/table.ts';

const PLAYED = 1000;
const PATIENCE_MS = 600_000;

/** Plays for real, then repeats that stretch of the log until the file holds as many actions as asked. */
async function longCampaign(table: Table, actions: number) {
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sublight');
  await ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  await bob.run('/character create name:Zoë stats:fight 4, heal 2');
  for (let round = 0; round < PLAYED / 10; round++) {
    for (let roll = 0; roll < 7; roll++) await (roll % 2 ? bob : ann).run(`/roll what:Fight note:round ${round}`);
    await gm.run('/roll what:2d6 note:ambush secret:True');
    await gm.run('/wound who:Mal');
    await gm.run('/heal who:Mal');
  }
  const file = JSON.parse(Buffer.from((await gm.run('/campaign export')).files[0]?.bytes ?? '').toString());
  const start = Date.UTC(2025, 0, 1);
  file.log = Array.from({ length: actions }, (_, index) => ({
    ...file.log[index < 3 ? index : 3 + ((index - 3) % PLAYED)],
    number: index + 1,
    at: new Date(start + index * 61_337),
  }));
  return { name: 'long.json.gz', bytes: gzipSync(JSON.stringify({ ...file, lastAction: actions })) };
}

/** Times each command that reads or writes a whole log, and the longest that it kept the event loop from other tables. */
export async function benchHistory(actions = 100_000) {
  const folder = mkdtempSync(join(tmpdir(), 'bosun-'));
  const clock = new TestClock();
  const discord = await startStandIn({ now: () => clock.now() });
  const table = new Table(discord, clock, `file:${join(folder, 'bosun.db')}`, {});
  const rows: object[] = [];
  async function time<Result>(job: string, work: () => Promise<Result>) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await sleep(5);
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    const result = await work();
    const ms = Math.round(performance.now() - start);
    const { user, system } = process.cpuUsage(cpu);
    await sleep(5);
    delay.disable();
    const [p99, longest] = [delay.percentile(99), delay.max].map((ns) => Math.round(ns / 1e6));
    rows.push({
      job,
      ms,
      'CPU ms': Math.round((user + system) / 1000),
      'stall p99': p99,
      'longest stall': longest,
      'file bytes': (result as Reply)?.files[0]?.bytes.length,
    });
    return result;
  }
  // A seat waits only as long as a test should.
  async function patiently(seat: Seat, exchange: Exchange) {
    await discord.until(() => exchange.isSettled, PATIENCE_MS);
    return seat.answerTo(exchange);
  }
  const run = (seat: Seat, line: string, values = {}) => patiently(seat, discord.run(seat, line, values));
  const press = (seat: Seat, reply: Reply, label: string) =>
    patiently(
      seat,
      discord.interactions.use(seat, reply.message, reply.controls[reply.buttons.indexOf(label)] as Control),
    );
  try {
    await table.start();
    const file = await longCampaign(table, actions);
    const there = table.channel();
    const [gm, ann] = [table.seats.gm.in(there), table.seats.ann.in(there)];
    await time('nothing, for comparison', () => sleep(2000));
    await time('import', () => run(gm, '/campaign import', { file }));
    await table.seats.ann.run('/log');
    await time(`/log of ${PLAYED} actions`, () => table.seats.ann.run('/log'));
    const log = await time('/log', () => ann.run('/log'));
    await time('/log search, no match', () => ann.run('/log search:kraken'));
    await time("/log search, matching only others' secrets", () => ann.run('/log search:ambush'));
    await time('download', () => press(ann, log, 'Download'));
    await time('recap of everything', () => run(ann, '/session recap'));
    await time('export', () => run(gm, '/campaign export'));
    const question = await ann.run('/player forget');
    await time('forget', () => press(ann, question, 'Forget me'));
    console.log(`A log of ${actions} actions`);
    console.table(rows);
    return rows;
  } finally {
    await table.close();
    rmSync(folder, { recursive: true });
  }
}
