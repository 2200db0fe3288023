import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { download, fileOption } from '../../src/campaigns/transfer/download.ts';
import { survey } from '../../src/campaigns/transfer/read.ts';
import type { Visit } from '../../src/campaigns/visit.ts';
import { sheetId } from '../../src/core/sheets.ts';
import { scoreDistribution } from '../../src/dice/chances.ts';
import { recording } from '../../src/dice/tally.ts';
import { inDatabase, openCrew, query, textOf } from './support.ts';

const MB = 2 ** 20;
const HEAD = '{"format":"bosun-campaign","version":1,';

test('an upload over 100 MB is refused by its announced size', () => {
  const visit = { services: { settings: {} } } as Visit;
  const read = (size: number) =>
    fileOption('A file').read(JSON.stringify({ size, url: 'https://cdn.discordapp.com/a.json' }), visit);
  expect(read(100 * MB).pathname).toBe('/a.json');
  expect(() => read(100 * MB + 1)).toThrow('over the limit of 100 MB');
});

test('a download that runs past 100 MB is refused, whatever was announced', async () => {
  const server = createServer((_, response) => Readable.from(new Array(101).fill(Buffer.alloc(MB))).pipe(response));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await expect(download(new URL(`http://127.0.0.1:${port}/a.json`))).rejects.toThrow('over the limit of 100 MB');
});

test('a small gzip that unzips to over 256 MB is refused', { timeout: 120_000 }, async () => {
  const field = gzipSync(`${' '.repeat(MB)}"name":"",`);
  await expect(survey(Buffer.concat([gzipSync(HEAD), ...new Array(257).fill(field)]))).rejects.toThrow(
    'Unzipped, that file is over the limit of 256 MB',
  );
});

test('sheets that together are over 16 MB are refused', { timeout: 120_000 }, async () => {
  const sheets = new Array(17).fill({ kind: 'notes', data: 'x'.repeat(MB) });
  await expect(survey(Buffer.from(`${HEAD}"sheets":${JSON.stringify(sheets)}}`))).rejects.toThrow(
    'together they are over the limit of 16 MB',
  );
});

test('a campaign stops growing while its export can still be imported', { timeout: 120_000 }, async () => {
  const { table, gm, ann, bob } = await openCrew();
  // Each quotation mark is two characters of JSON.
  const text = '"'.repeat(4000);
  const notes = Array.from({ length: 1480 }, (_, nth) => {
    const id = sheetId(1, nth);
    return { kind: 'notes', id, data: JSON.stringify({ id, owner: bob.user.id, secret: false, text }) };
  });
  const [campaign] = await query<{ id: string }>(table, 'SELECT id FROM "Campaign"');
  await inDatabase(table, (store) => store.bulk.saveSheets(campaign?.id ?? '', notes));
  await table.restart();

  const replies = [];
  while (replies.length < 10) replies.push(await ann.run('/note add', { text }));
  expect(replies[0]?.isPrivate).toBe(false);
  expect(replies[9]?.text).toContain('12000000 characters in all');
  expect((await ann.run('/roll what:Fight')).text).toContain('Mal · Fight');

  const [file] = (await gm.run('/campaign export')).files;
  const elsewhere = gm.in(table.channel('elsewhere', table.guild()));
  await elsewhere.run('/campaign import', { file });
  expect((await elsewhere.run('/party')).text).toContain('Zoë');
  expect((await ann.run('/undo action:5')).text).toContain('is undone');
});

test('imported gifts that add up to a huge pool stop that roll, and no other', async () => {
  const { table, gm, ann, bob } = await openCrew();
  await bob.run('/help who:Mal with:Fight for:Fight');
  const file = JSON.parse(textOf((await gm.run('/campaign export')).files[0]));
  const gift = file.sheets.find(({ kind }) => kind === 'gifts');
  for (let copy = 1; copy < 2000; copy++) {
    const id = sheetId(1, copy);
    file.sheets.push({ ...gift, id, data: { ...gift.data, id, dice: 30 } });
  }
  const there = table.channel();
  await gm.in(there).run('/campaign import', { file: { name: 'a.json', bytes: Buffer.from(JSON.stringify(file)) } });

  for (const line of ['/roll what:Fight', '/odds what:Fight']) {
    expect((await ann.in(there).run(line)).text).toMatch(/That is 59976 dice/);
  }
  expect((await gm.in(there).run('/ask what:Fight who:Mal')).text).toMatch(/That is 59976 dice/);
  expect((await ann.in(there).run('/roll what:Talk')).text).toContain('Mal · Talk');
});

test("the cap counts all of an action's dice, and a pool's odds have their own", () => {
  const dice = recording({ roll: (count) => new Array(count).fill(1) }, {});
  expect(dice.roll(150_000, 6)).toHaveLength(150_000);
  expect(() => dice.roll(1, 20)).toThrow('150,000 dice at most');
  expect(scoreDistribution(500, 6, (face) => face > 3)).toHaveLength(501);
  expect(() => scoreDistribution(501, 6, (face) => face > 3)).toThrow('500 dice at most');
});
