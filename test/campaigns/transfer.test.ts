import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { isFromDiscord } from '../../src/campaigns/transfer/download.ts';
import { GAMES } from '../../src/games/index.ts';
import { openTable, type Seat, type Table } from '../support/table.ts';
import { openCrew, query, textOf } from './support.ts';

const exported = async (seat: Seat) => textOf((await seat.run('/campaign export')).files[0]);

const importing = (seat: Seat, bytes: string | Uint8Array) =>
  seat.run('/campaign import', { file: { name: 'campaign.json', bytes: Buffer.from(bytes) } });

const campaignCount = async (table: Table) => (await query(table, 'SELECT id FROM "Campaign"')).length;

/** Sheets and log of a file, without what an import itself changes. */
function essence(text: string, actions: number) {
  const { sheets, log, faces } = JSON.parse(text);
  return { sheets: sheets.filter(({ kind }) => kind !== 'gms'), log: log.slice(0, actions), faces };
}

describe('export and import', () => {
  test.each(GAMES)('carry a campaign of $name to another server whole', async (game) => {
    const table = await openTable();
    const seats = Object.values(table.seats);
    const { gm, cy } = table.seats;
    await gm.run(`/campaign start game:${game.id}`);
    for (const { seat, command } of game.sample) await seats[seat]?.run(command);
    await gm.run('/roll what:2d6 secret:True', { note: '#1st "quoted" 日本語 🎲' });
    const file = await exported(gm);
    const { lastAction } = JSON.parse(file);

    const heir = cy.in(table.channel('new', table.guild()));
    expect((await importing(heir, file)).text).toContain('is imported');
    expect(essence(await exported(heir), lastAction)).toEqual(essence(file, lastAction));
    expect((await heir.run('/party')).text).toBe((await gm.run('/party')).text);
  });

  test('make the importer the only GM, keep secrets, and carry no role, consent or undo', async () => {
    const { table, gm, ann, bob, cy } = await openCrew();
    await gm.run('/campaign gm', { role: table.role('Keepers') });
    const notice = await ann.run('/roll what:Talk note:a lie secret:True');
    await ann.press(notice, 'Reveal');
    expect((await ann.run('/campaign export')).text).toContain('Only a GM');
    const file = JSON.parse(await exported(gm));
    for (const { kind, data } of file.sheets) if (kind === 'players') data.reminders = true;

    const there = table.channel();
    const reply = await importing(cy.in(there), JSON.stringify(file));
    expect((await reply.followUp()).text).toMatch(/The Black 2 is imported.*GM: @cy$/s);
    const { sheets } = JSON.parse(await exported(cy.in(there)));
    expect(sheets.find(({ kind }) => kind === 'gms').data).toEqual({ users: [cy.id] });
    expect(JSON.stringify(sheets)).not.toContain('reminders');
    expect((await bob.in(there).run('/log')).text).not.toContain('Reaver');
    expect((await ann.in(there).run('/undo action:2')).text).toContain('before an import');
    expect((await ann.in(there).run('/roll what:Fight')).text).toMatch(/Mal · Fight.*action 9/s);
    expect((await importing(gm, JSON.stringify(file))).text).toContain('already has the campaign The Black');
  });

  test("read the documentation's example", async () => {
    const { gm } = (await openTable()).seats;
    const page = readFileSync(new URL('../../docs/export-format.md', import.meta.url), 'utf8');
    const example = /```json(.*?)```/s.exec(page)?.[1] ?? '';
    await importing(gm, example.replace('T19:05:00.000Z', ' 21:05:00+0200'));
    expect(JSON.parse(await exported(gm)).log.slice(0, 2)).toEqual(JSON.parse(example).log);
  });

  test('read a file as editors save it', async () => {
    const { table, gm } = await openCrew();
    const file = await exported(gm);
    const reversed = Object.fromEntries(Object.entries(JSON.parse(file)).reverse());
    for (const saved of [
      `\ufeff${file.replaceAll('\n', '\r\n')}`,
      JSON.stringify(reversed, null, '\t'),
      gzipSync(file),
    ]) {
      const seat = gm.in(table.channel());
      await importing(seat, saved);
      expect(essence(await exported(seat), 4)).toEqual(essence(file, 4));
    }
  });

  test('refuse a bad file with its cause, and store nothing', async () => {
    const { table, gm } = await openCrew();
    const file = await exported(gm);
    const edited = (edit: (json: ReturnType<typeof JSON.parse>, mal: ReturnType<typeof JSON.parse>) => unknown) => {
      const json = JSON.parse(file);
      edit(json, json.sheets.find(({ id }) => id === '#2a').data);
      return JSON.stringify(json);
    };
    const cases: [string | Uint8Array, string][] = [
      [file.slice(0, -200), 'cut short'],
      [gzipSync(file).subarray(0, 400), 'cut short'],
      ['{"name":"Avrae character"}', 'not a Bosun campaign'],
      ['PK\u0003\u0004', 'not a Bosun campaign'],
      [file.replace('"lastAction": 4,', '"lastAction": 4,,'), 'at line 7'],
      [edited((json) => Object.assign(json, { version: 2, log: [1] })), 'newer Bosun'],
      [edited((json) => Object.assign(json, { game: 'chess' })), 'does not have'],
      [edited((json) => json.log.splice(1, 1)), 'action 3 follows action 1'],
      [edited((json) => json.log.pop()), 'should end with action 4'],
      [edited((json) => Object.assign(json, { faces: { 6: [1] } })), 'one count for each face'],
      [edited((json) => json.sheets.push(json.sheets[0])), 'same id'],
      [edited((json) => json.sheets.push({ kind: 'constructor', data: {} })), 'no such kind'],
      [edited((json) => json.sheets.shift()), 'points at #2a'],
      [edited((_, mal) => Object.assign(mal, { wounds: 'many' })), '"characters #2a": wounds'],
      [edited((_, mal) => Object.assign(mal, { name: 'zoe' })), 'same name'],
      [edited((_, mal) => Object.assign(mal, { name: 'M'.repeat(51) })), '50 characters'],
      [edited((_, mal) => Object.assign(mal, { owner: '&1> @everyone' })), 'not a Discord user id'],
      [edited((_, mal) => Object.assign(mal, { portrait: 'not a link' })), 'https link'],
      [edited((_, mal) => Object.assign(mal.skills, { Fight: 99_999 })), 'Fight must be from'],
      [file.replaceAll('#2a', '#9a'), 'later than the log'],
      [file.replace('"stuff": []', `"stuff": ${'['.repeat(5000)}${']'.repeat(5000)}`), 'nested more than 20'],
      [gzipSync(`{"format":"bosun-campaign","name":"${'a'.repeat(50_000_000)}"}`), 'over the limit of 4 MB'],
    ];
    const seat = gm.in(table.channel());
    for (const [bytes, cause] of cases) {
      const reply = await importing(seat, bytes);
      expect([reply.isPrivate, reply.text]).toEqual([true, expect.stringContaining(cause)]);
    }
    expect(await campaignCount(table)).toBe(1);
  });

  test('leave one campaign when two people import into one channel at once', async () => {
    const { table, gm, ann } = await openCrew();
    const [file, there] = [await exported(gm), table.channel()];
    const replies = await Promise.all([importing(gm.in(there), file), importing(ann.in(there), file)]);
    expect(replies.filter(({ text }) => text.includes('is imported'))).toHaveLength(1);
    expect(await campaignCount(table)).toBe(2);
  });

  test('rescue a campaign whose sheets are damaged, for its GM alone', async () => {
    const { table, gm, ann } = await openCrew();
    await table.stop();
    await query(table, `UPDATE "Sheet" SET data = '{"users":[' WHERE kind = 'gms' RETURNING id`);
    await table.start();
    table.expectProblem(/damaged sheet/);
    expect((await ann.run('/campaign export')).text).toContain('Only a GM');
    const file = await exported(gm);
    const seat = gm.in(table.channel());
    expect((await importing(seat, file)).text).toContain('the sheet "gms": it is damaged');
    expect((await importing(seat, file.replace(/"damaged": .*/, '"data": {"users": []}'))).text).toContain(
      'is imported',
    );
  });

  test('gzip what is too large to upload, and offer the newer part if even that is', async () => {
    const { table, gm, ann } = await openCrew();
    for (let roll = 0; roll < 60; roll++) await ann.run('/roll what:30d20');
    const whole = await exported(gm);
    table.discord.interactions.uploadLimit = whole.length - 1;
    const [zipped] = (await gm.run('/campaign export')).files;
    expect(zipped?.name).toMatch(/^the-black-[\d-]+\.json\.gz$/);
    expect(gunzipSync(zipped?.bytes ?? '').toString()).toBe(whole);

    table.discord.interactions.uploadLimit = (zipped?.bytes.length ?? 0) - 1;
    const refusal = await gm.run('/campaign export');
    expect([refusal.files, refusal.text]).toEqual([[], expect.stringContaining('even gzipped')]);
    const shorter = await gm.press(refusal, /Export with the latest/);
    expect(shorter.text).toContain('only the latest');
    expect((await importing(gm.in(table.channel()), shorter.files[0]?.bytes ?? '')).text).toContain('3 characters');
  });

  test('say so when the download fails', async () => {
    const { table, gm } = await openCrew();
    const file = await exported(gm);
    table.discord.faults.add({ match: /^GET \/attachments/, status: 302 });
    expect((await importing(gm.in(table.channel()), file)).text).toContain('could not be downloaded');
  });
});

test('only an address at Discord or at the API origin is accepted', () => {
  const accepted = (url: string) => isFromDiscord(new URL(url), 'http://127.0.0.1:4000/api');
  expect(['https://cdn.discordapp.com/a', 'http://127.0.0.1:4000/attachments/1'].map(accepted)).toEqual([true, true]);
  const others = [
    'http://cdn.discordapp.com/a',
    'https://cdn.discordapp.com.invalid/a',
    'https://cdn.discordapp.com@x.invalid/',
    'http://127.0.0.1:4001/a',
  ];
  expect(others.filter(accepted)).toEqual([]);
});
