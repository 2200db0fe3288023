import { describe, expect, test, vi } from 'vitest';
import type { Guild } from '../../src/practice/stand-in/world.ts';
import { openTable, type Table } from '../support/table.ts';
import { inDatabase, openCrew, query } from './support.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const campaigns = (table: Table) =>
  query<{ guildId: string; removedAt: Date | null }>(table, 'SELECT "guildId", "removedAt" FROM "Campaign"');

const untilMarked = (table: Table, count: number) =>
  vi.waitFor(
    async () => expect((await campaigns(table)).filter(({ removedAt }) => removedAt)).toHaveLength(count),
    10_000,
  );

describe('when the bot leaves a server', () => {
  test('its data is kept for 30 days, across a restart, and then deleted', async () => {
    const { table } = await openCrew();
    table.discord.setGuildState(table.home.guild as Guild, 'removed');
    await untilMarked(table, 1);
    await table.clock.advance(10 * DAY);
    await table.restart();
    await table.clock.advance(20 * DAY - HOUR);
    expect(await campaigns(table)).toHaveLength(1);
    await table.clock.advance(HOUR);
    for (const name of ['Campaign', 'Sheet', 'Action', 'Channel'])
      expect(await query(table, `SELECT * FROM "${name}"`)).toEqual([]);
  });

  test('inviting it back cancels that, and an outage starts nothing', async () => {
    const { table, ann } = await openCrew();
    const guild = table.home.guild as Guild;
    table.discord.setGuildState(guild, 'removed');
    await untilMarked(table, 1);
    table.discord.setGuildState(guild, 'available');
    await untilMarked(table, 0);
    table.discord.setGuildState(guild, 'outage');
    await table.clock.advance(31 * DAY);
    table.discord.setGuildState(guild, 'available');
    expect((await ann.run('/party')).text).toContain('Mal');
  });

  test("a removal while it was offline is found, by the process with that server's shard alone", async () => {
    const table = await openTable({ shards: 2 });
    const guild = table.home.guild as Guild;
    await table.seats.gm.run('/campaign start game:sublight');
    await table.stop();
    table.discord.setGuildState(guild, 'removed');
    const shard = Number((BigInt(guild.id) >> 22n) % 2n);

    await table.start({ SHARD_COUNT: '2', SHARDS: String(1 - shard) });
    await table.clock.advance(HOUR);
    expect(await campaigns(table)).toEqual([{ guildId: guild.id, removedAt: null }]);
    await table.restart({ SHARD_COUNT: '2', SHARDS: String(shard) });
    await untilMarked(table, 1);
    await table.clock.advance(30 * DAY);
    expect(await campaigns(table)).toEqual([]);
  }, 60_000);
});

test('an import that was abandoned is never seen, and is cleared away', async () => {
  const { table, gm } = await openCrew();
  const info = { id: 'half', guildId: table.home.guild?.id ?? '', game: 'sublight', name: 'Half', undoFloor: 0 };
  await table.clock.advance(HOUR / 2);
  await inDatabase(table, (store) => store.bulk.stage(info, new Date(table.clock.now())));
  expect((await gm.run('/campaign list')).text).not.toContain('Half');
  await table.clock.advance(HOUR / 2);
  expect(await campaigns(table)).toHaveLength(2);
  await table.clock.advance(HOUR);
  expect(await campaigns(table)).toHaveLength(1);
});
