import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ensureBuilt, MAIN } from '../support/build.ts';
import { freshFolder } from '../support/database.ts';
import { openTable, type Table } from '../support/table.ts';

async function bosun({ discord, databaseUrl }: Table, args: string[], env: Record<string, string> = {}) {
  await ensureBuilt();
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: databaseUrl, ...env };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [MAIN, ...args], { cwd: freshFolder(), env: settings }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test('the bot registers its commands once, and logs an invite with just the permissions it needs', async () => {
  const table = await openTable();
  await table.restart();
  expect(table.discord.requests.filter((request) => request.startsWith('PUT /applications'))).toHaveLength(1);
  expect(table.logs.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('permissions=2252074691709952'));
});

test.each([
  [{ DISCORD_TOKEN: '', NODE_ENV: 'production' }, 'DISCORD_TOKEN is not set'],
  [{ DISCORD_TOKEN: 'wrong' }, 'Discord rejected DISCORD_TOKEN'],
  [{ DATABASE_URL: `file:${join(MAIN, 'bosun.db')}` }, 'Cannot open the database'],
  [{ ACTIONS_PER_MINUTE: 'many' }, 'must be a whole number'],
])('with %o it ends with one plain sentence', async (env, sentence) => {
  const { code, stderr } = await bosun(await openTable(), [], env);
  expect(code).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(sentence)]);
});

test('doctor passes a sound set-up', async () => {
  const { code, stdout } = await bosun(await openTable(), ['doctor']);
  expect(stdout.match(/^ok +\w+/gm)).toEqual(['ok  Token', 'ok  Application', 'ok  Commands', 'ok  Database']);
  expect(code).toBe(0);
});

test('doctor says how to mend each fault', async () => {
  const table = await openTable();
  table.discord.application.interactions_endpoint_url = 'https://example.com/interactions';
  table.discord.commands = [];
  const notADatabase = join(freshFolder(), 'notes.txt');
  writeFileSync(notADatabase, 'These are not the tables you are looking for.');
  const { code, stdout } = await bosun(table, ['doctor'], { DATABASE_URL: `file:${notADatabase}` });
  expect(stdout).toMatch(
    /FIX Application: .*Clear it.*\nFIX Commands: .*Start the bot.*\nFIX Database: .*Check DATABASE_URL/,
  );
  expect(code).toBe(1);
  expect((await bosun(table, ['doctor'], { DISCORD_TOKEN: 'wrong' })).stdout).toContain('Reset Token');
});

test('--help lists the commands, and --version gives the version', async () => {
  const table = await openTable();
  expect((await bosun(table, ['--help'])).stdout).toMatch(/bosun practice.*bosun doctor|bosun doctor.*bosun practice/s);
  expect((await bosun(table, ['--version'])).stdout.trim()).toBe(manifest.version);
});
