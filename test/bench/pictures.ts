import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { draw } from '../../src/pictures/draw.ts';
import { CROWDED, chartOf, SHIP } from '../pictures/samples.ts';

const EACH = 25;

/** Runs the work, and says how long it kept the event loop, which every roll shares, from anything else. */
async function stalls(work: () => Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const before = performance.eventLoopUtilization();
  const start = performance.now();
  await work();
  const ms = performance.now() - start;
  delay.disable();
  return { ms, busyMs: performance.eventLoopUtilization(before).active, longestStallMs: delay.max / 1e6 };
}

export async function benchPictures() {
  const chart = chartOf('3d6>=11');
  const jobs = {
    'nothing, for comparison': [1, () => sleep(500)],
    'first picture': [1, () => draw(SHIP)],
    chart: [EACH, (index: number) => draw({ ...chart, title: `Chart ${index}` })],
    ship: [EACH, (index: number) => draw({ ...SHIP, name: `Ship ${index}` })],
    'crowded ship in ten scripts': [EACH, (index: number) => draw({ ...CROWDED, name: `Ship ${index}` })],
  } as const;
  const rows = [];
  for (const [job, [times, run]] of Object.entries(jobs)) {
    const { ms, busyMs, longestStallMs } = await stalls(async () => {
      for (let index = 0; index < times; index++) await run(index);
    });
    const round = (value: number) => Number(value.toFixed(1));
    rows.push({
      job,
      ms: round(ms / times),
      mainThreadMs: round(busyMs / times),
      longestStallMs: round(longestStallMs),
    });
  }
  console.log('Pictures, each');
  console.table(rows);
  return rows;
}
