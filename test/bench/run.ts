import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { ensureBuilt, ROOT } from '../support/build.ts';
import { benchEverything } from './everything.ts';
import { benchRolls } from './rolls.ts';
import { benchLargeCampaign, benchManyCampaigns } from './scale.ts';

/** `npm run bench` runs them all; `npm run bench -- rolls large` runs some. */
const ON_EACH_DATABASE = {
  rolls: benchRolls,
  everything: benchEverything,
  large: benchLargeCampaign,
  many: benchManyCampaigns,
};
const ALONE = {
  notation: async () => void (await import('./notation.ts')).benchNotation(),
  history: async () => void (await (await import('./history.ts')).benchHistory()),
  pictures: async () => void (await (await import('./pictures.ts')).benchPictures()),
};

const wanted = (name: string) => process.argv.length === 2 || process.argv.includes(name);

/** Beside the project and not in the system's temporary folder, which may be memory and make every save free. */
async function onSqlite(bench: (url: string) => Promise<void>): Promise<void> {
  mkdirSync(join(ROOT, 'data'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'data', 'bench-'));
  await bench(`file:${join(folder, 'bosun.db')}`).finally(() => rmSync(folder, { recursive: true }));
}

async function onPostgres(server: string, bench: (url: string) => Promise<void>): Promise<void> {
  const name = `bench_${Date.now()}`;
  const admin = new pg.Client(server);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  try {
    await bench(new URL(name, server).href);
  } finally {
    await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await admin.end();
  }
}

await ensureBuilt();
console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const server = process.env.TEST_DATABASE_URL;
for (const [name, bench] of Object.entries(ON_EACH_DATABASE).filter(([name]) => wanted(name))) {
  console.log(`\n${name}, on SQLite`);
  await onSqlite(bench);
  if (!server) continue;
  console.log(`\n${name}, on PostgreSQL`);
  await onPostgres(server, bench);
}
for (const [name, bench] of Object.entries(ALONE)) if (wanted(name)) await bench();
if (!server) console.log('\nFor PostgreSQL too, set TEST_DATABASE_URL or use: .ci/postgres run npm run bench');
