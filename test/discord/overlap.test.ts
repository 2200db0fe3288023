import { expect, onTestFinished, test } from 'vitest';
import { Overlap } from '../../src/discord/overlap.ts';
import { openStore } from '../../src/store/open.ts';
import { freshDatabase } from '../support/database.ts';

async function processOn(url: string, shards?: number[], shardCount?: number) {
  const store = await openStore(url);
  const overlap = new Overlap(store.roster, { shards, shardCount });
  onTestFinished(() => overlap.leave().then(store.close));
  await overlap.join();
  return { overlap, roster: store.roster };
}

test('processes on one shard know of each other before the second logs in, and one wins each claim', async () => {
  const url = await freshDatabase();
  const old = await processOn(url, [0, 1], 4);
  expect(old.overlap.isContested).toBe(false);
  const both = [old.overlap, (await processOn(url, [1], 4)).overlap];
  expect(both.map(({ isContested }) => isContested)).toEqual([true, true]);
  expect((await Promise.all(both.map((overlap) => overlap.claim('1')))).sort()).toEqual([false, true]);
});

test('processes on different shards claim nothing, until a deploy changes the count', async () => {
  const url = await freshDatabase();
  const both = [await processOn(url, [0], 2), await processOn(url, [1], 2)];
  expect(both.map(({ overlap }) => overlap.isContested)).toEqual([false, false]);
  await processOn(url, [2], 3);
  await expect.poll(() => both.map(({ overlap }) => overlap.isContested)).toEqual([true, true]);
});

test('a process that was killed is struck off and is no rival', async () => {
  const url = await freshDatabase();
  const store = await openStore(url);
  await store.roster.announce({ id: 'killed', shards: '{}', beat: 7 });
  await store.close();
  const { overlap, roster } = await processOn(url);
  expect(overlap.isContested).toBe(false);
  expect(await roster.others('')).not.toContainEqual(expect.objectContaining({ id: 'killed' }));
});
