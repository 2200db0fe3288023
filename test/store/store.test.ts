import { afterEach, beforeEach, expect, test } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import type { LogQuery, Store } from '../../src/store/store.ts';
import { freshDatabase } from '../support/database.ts';
import { action, commitAll, first, GUILD, next, plainRolls } from './commits.ts';

let url: string;
let store: Store;

beforeEach(async () => {
  url = await freshDatabase();
  store = await openStore(url);
  await store.commit(first('a', { sheets: [{ kind: 'ship', id: '', data: '{"hull":3}' }] }));
});

afterEach(() => store.close());

async function numbers(query: Partial<LogQuery> = {}) {
  const log = await store.readLog({ campaignId: 'a', order: 'oldest', limit: 100, ...query });
  return log.map(({ number }) => number);
}

test('a campaign comes back whole after a restart, a commit pending at the close included', async () => {
  const pending = store.commit(next('a', 2, { rename: 'Été 🚀', sheets: [{ kind: 'ship', id: '', data: 'broken{' }] }));
  await store.close();
  expect(await pending).toBe('saved');
  store = await openStore(url);
  expect(await store.load(GUILD, 'a')).toEqual({
    ...first('a').create,
    name: 'Été 🚀',
    number: 2,
    tally: '[2]',
    sheets: [{ kind: 'ship', id: '', data: 'broken{' }],
  });
  expect(await store.readLog({ campaignId: 'a', order: 'newest', limit: 1 })).toEqual([action('a', 2)]);
});

test('servers are sealed off from each other', async () => {
  await store.remove('other', 'a');
  expect(await store.load('other', 'a')).toBeUndefined();
  expect(await store.locate('other', ['channel-a'])).toEqual([]);
  expect(await store.list('other')).toEqual([]);
  expect(await store.locate(GUILD, ['thread', 'channel-a'])).toEqual([
    { channelId: 'channel-a', campaignId: 'a', number: 1 },
  ]);
});

test('channels are linked and unlinked, and belong to one campaign', async () => {
  await store.commit(next('a', 2, { link: 'second' }));
  expect(await store.commit(first('b', { link: 'second' }))).toBe('conflict');
  expect(await store.list(GUILD)).toEqual([{ ...first('a').create, channelIds: ['channel-a', 'second'] }]);
  await store.commit(next('a', 3, { unlink: 'channel-a' }));
  await store.commit(next('a', 4, { unlink: 'second' }));
  expect(await store.list(GUILD)).toMatchObject([{ channelIds: [] }]);
});

test('a bad commit saves nothing and does not spoil those that share its tick', async () => {
  const sheets = [{ kind: 'ship', id: '', data: null }];
  const outcomes = await Promise.all([
    store.commit(first('b')),
    store.commit(next('a', 1, { sheets, action: { interactionId: 'late' } })),
    store.commit(next('a', 2, { sheets, action: { interactionId: 'a-1' } })),
    store.commit(next('gone', 2)),
    store.commit(first('c')),
  ]);
  expect(outcomes).toEqual(['saved', 'conflict', 'duplicate', 'conflict', 'saved']);
  expect(await store.load(GUILD, 'a')).toMatchObject({ number: 1, sheets: [{ kind: 'ship' }] });
});

test('an undo marks the action that it undoes', async () => {
  await store.commit(next('a', 2, { sheets: [{ kind: 'ship', id: '', data: null }], action: { undoes: 1 } }));
  expect(await store.readLog({ campaignId: 'a', order: 'oldest', limit: 1 })).toMatchObject([{ undoneBy: 2 }]);
  expect(await store.load(GUILD, 'a')).toMatchObject({ sheets: [] });
});

test('the log is filtered by range, author, subject and literal text', async () => {
  await store.commit(next('a', 2, { action: { userId: 'zoe', subjects: '12 3 ', words: '100% sure!' } }));
  await store.commit(next('a', 3, { action: { subjects: '2 ', words: "100 o'clock_" } }));
  expect(await numbers({ order: 'newest', limit: 2 })).toEqual([3, 2]);
  expect(await numbers({ after: 1, before: 3 })).toEqual([2]);
  expect(await numbers({ userId: 'mal' })).toEqual([1, 3]);
  expect(await numbers({ subject: '2' })).toEqual([3]);
  expect(await numbers({ containing: '100%' })).toEqual([2]);
  expect(await numbers({ containing: '!' })).toEqual([2]);
  expect(await numbers({ containing: '_' })).toEqual([3]);
});

test('removing a long campaign leaves nothing of it, and the others alone', async () => {
  await commitAll(store, plainRolls('a', 2, 1101));
  await store.commit(first('b'));
  await store.remove(GUILD, 'a');
  expect(await numbers()).toEqual([]);
  expect(await store.commit(next('a', 1102))).toBe('conflict');
  expect(await store.commit(next('b', 2, { link: 'channel-a' }))).toBe('saved');
  expect(await store.list(GUILD)).toMatchObject([{ id: 'b' }]);
});

test('the epoch moves when another process writes', async () => {
  const other = await openStore(url);
  const before = store.epoch();
  await other.commit(next('a', 2));
  await other.close();
  expect(store.epoch()).not.toBe(before);
});

test('a search of a long log misses nothing and keeps its order and limit', async () => {
  const marked = [2, 4000, 4001, 5000, 5001, 9000];
  const rolls = plainRolls('a', 2, 9000);
  for (const { action } of rolls) if (marked.includes(action.number)) action.words = 'reavers';
  await commitAll(store, rolls);
  expect(await numbers({ containing: 'reavers', before: Number.MAX_SAFE_INTEGER })).toEqual(marked);
  expect(await numbers({ containing: 'reavers', order: 'newest', limit: 4 })).toEqual([9000, 5001, 5000, 4001]);
  expect(await numbers({ containing: 'reavers', after: 2, before: 5001 })).toEqual([4000, 4001, 5000]);
  expect(await numbers({ after: Number.MAX_SAFE_INTEGER })).toEqual([]);
});

test('of two processes that race for one number, exactly one wins', async () => {
  const other = await openStore(url);
  for (let number = 2; number < 20; number++) {
    const rival = next('a', number, { action: { interactionId: `rival-${number}` } });
    const outcomes = await Promise.all([store.commit(next('a', number)), other.commit(rival)]);
    expect(outcomes.sort()).toEqual(['conflict', 'saved']);
  }
  await other.close();
});

test('a NUL in a name does not stop the commit', async () => {
  expect(await store.commit(next('a', 2, { action: { userName: 'M\0al' } }))).toBe('saved');
});
