import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { decodePress } from '../../src/discord/custom-id.ts';
import { COLOURS } from '../../src/discord/render.ts';
import { GAMES } from '../../src/games/index.ts';
import type { Control } from '../../src/practice/stand-in/messages.ts';
import { readMigrations } from '../../src/store/migrations.ts';
import { ROOT } from '../support/build.ts';
import { freshFolder } from '../support/database.ts';
import { openTable, type Reply } from '../support/table.ts';
import { DISRUPTIVE, setUp, Wanderer } from '../support/wanderer.ts';

// Each folder of test/fixtures is what one release stored. RECORD_RELEASE=name adds one; never change an old one.
const FIXTURES = join(ROOT, 'test/fixtures');
const RECORDED_STEPS = 500;

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const writeJson = (file: string, value: unknown) => writeFileSync(file, `${JSON.stringify(value, null, 1)}\n`);
const exported = (reply: Reply) => JSON.parse(Buffer.from(reply.files[0]?.bytes ?? []).toString());
const checksums = () =>
  (['sqlite', 'postgresql'] as const).flatMap((provider) =>
    readMigrations(provider).map(({ name, checksum }) => `${provider} ${name} ${checksum}`),
  );

/** The stand-in gives the same ids in every run, so channels made in the same order find their campaigns again. */
async function openWithChannels(file: string, gameIds: readonly string[]) {
  const table = await openTable({ env: { DATABASE_URL: `file:${file}` } });
  const seatsOf = Object.fromEntries(
    gameIds.map((id) => {
      const channel = table.channel(id);
      return [id, Object.values(table.seats).map((seat) => seat.in(channel))];
    }),
  );
  return { table, seatsOf };
}

if (process.env.RECORD_RELEASE) {
  test('record this release', async () => {
    const folder = join(FIXTURES, process.env.RECORD_RELEASE ?? '');
    const file = join(freshFolder(), 'bosun.db');
    mkdirSync(folder);
    const { table, seatsOf } = await openWithChannels(
      file,
      GAMES.map(({ id }) => id),
    );
    const controls: Record<string, Control[]> = {};
    for (const game of GAMES) {
      const seats = seatsOf[game.id];
      await setUp(game, seats);
      const wanderer = new Wanderer(table.discord, game, seats, 1, { avoid: /^character retire|^ship edit/ });
      for (let step = 0; step < RECORDED_STEPS; step++) await wanderer.step();
      writeFileSync(join(folder, `${game.id}.json`), (await seats[0].run('/campaign export')).files[0].bytes);
      const latestOfEachShape = new Map<string, Control>();
      for (const control of table.messages(seats[0], seats[0].channel).flatMap((message) => message.controls)) {
        if (!('custom_id' in control) || control.disabled) continue;
        const { path, typed, fills } = decodePress(control.custom_id);
        const kept = 'options' in control ? { ...control, options: control.options.slice(0, 1) } : control;
        if (!DISRUPTIVE.test(path)) latestOfEachShape.set([path, fills, Object.keys(typed)].join(), kept);
      }
      controls[game.id] = [...latestOfEachShape.values()];
    }
    await table.stop();
    new Sqlite(file).prepare('VACUUM INTO ?').run(join(folder, 'bosun.db'));
    writeJson(join(folder, 'release.json'), { migrations: checksums(), controls });
    expect(readdirSync(folder)).toHaveLength(GAMES.length + 2);
  }, 300_000);
}

describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
  const folder = join(FIXTURES, release);
  const { migrations, controls } = readJson(join(folder, 'release.json')) as {
    migrations: string[];
    controls: Record<string, Control[]>;
  };
  const gameIds = Object.keys(controls);

  function openCopy() {
    const file = join(freshFolder(), 'bosun.db');
    copyFileSync(join(folder, 'bosun.db'), file);
    return openWithChannels(file, gameIds);
  }

  test('its migrations are unchanged', () => {
    expect(checksums()).toEqual(expect.arrayContaining(migrations));
  });

  test.each(gameIds)('its %s campaign opens whole, and plays on', async (id) => {
    const [gm] = (await openCopy()).seatsOf[id];
    const { sheets, log } = readJson(join(folder, `${id}.json`));
    expect(exported(await gm.run('/campaign export'))).toMatchObject({ sheets, log });
    expect((await gm.run('/note add text:Still here')).text).toContain(`action ${log.length + 1}`);
  });

  test.each(gameIds)('its %s export imports whole', async (id) => {
    const { gm } = (await openTable()).seats;
    const file = { name: `${id}.json`, bytes: readFileSync(join(folder, `${id}.json`)) };
    await gm.run('/campaign import', { file });
    const [before, after] = [readJson(join(folder, file.name)), exported(await gm.run('/campaign export'))];
    // An import has a GM of its own, and carries no consent to reminders.
    const travelling = (sheets: { kind: string; data: object }[]) =>
      sheets
        .filter(({ kind }) => kind !== 'gms')
        .map((sheet) => ({ ...sheet, data: { ...sheet.data, reminders: undefined } }));
    expect(travelling(after.sheets)).toMatchObject(travelling(before.sheets));
    expect(after.log.slice(0, -1)).toMatchObject(before.log);
  });

  test.each(gameIds)('its %s buttons work, or say why they no longer apply', async (id) => {
    const { table, seatsOf } = await openCopy();
    const [gm] = seatsOf[id];
    let worked = 0;
    for (const control of controls[id]) {
      const { message } = await gm.run('/campaign show');
      const values = 'options' in control ? [control.options[0].value] : [];
      const reply = await gm.answerTo(table.discord.interactions.use(gm, message, control, values));
      if (reply.form || reply.embeds[0]?.color !== COLOURS.refusal) worked++;
      else
        expect(reply.text).not.toMatch(
          /not know that button|no longer played|option is not used|That needs the|does not use \//,
        );
    }
    expect(worked).toBeGreaterThan(controls[id].length / 4);
  });
});
