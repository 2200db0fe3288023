import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { migrationsFolder, type Provider, readMigrations } from '../src/store/migrations.ts';

const USAGE = `Usage: tsx prisma/schemas.ts COMMAND
  generate   write the Prisma clients
  new NAME   add a migration for what changed in schema.prisma
  amend      rewrite the latest migration, if it has not been released
  check      fail if the migrations and schema.prisma differ`;

const PROVIDERS: Provider[] = ['sqlite', 'postgresql'];
const GENERATED = fileURLToPath(new URL('../src/store/generated', import.meta.url));

function schemaFor(provider: Provider): string {
  return readFileSync(new URL('schema.prisma', import.meta.url), 'utf8')
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('../src/store/generated/sqlite', provider);
}

async function generate(provider: Provider): Promise<void> {
  const schemaFile = join(GENERATED, `${provider}.prisma`);
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(schemaFile, schemaFor(provider));
  const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Generating never runs the schema engine, and naming any existing file as the engine stops its download.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  await promisify(execFile)(process.execPath, [cli, 'generate', '--schema', schemaFile], { env });
}

async function drift(provider: Provider): Promise<string | undefined> {
  const { missingSql } = await import('./diff.ts');
  return missingSql(provider, schemaFor(provider));
}

async function writeMigration(provider: Provider, name: string): Promise<void> {
  const sql = await drift(provider);
  if (!sql) return console.log(`${provider}: nothing has changed`);
  const folder = join(migrationsFolder(provider), name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`${provider}: wrote ${name}`);
}

function add(provider: Provider, name: string): Promise<void> {
  const position = String(readMigrations(provider).length + 1).padStart(4, '0');
  return writeMigration(provider, `${position}_${name}`);
}

async function amend(provider: Provider): Promise<void> {
  const latest = readMigrations(provider).at(-1);
  if (!latest) throw new Error('There is no migration to amend.');
  rmSync(join(migrationsFolder(provider), latest.name), { recursive: true });
  await writeMigration(provider, latest.name);
}

async function check(provider: Provider): Promise<void> {
  const sql = await drift(provider);
  console.log(sql ? `${provider}: the migrations lack this:\n${sql}` : `${provider}: the migrations match the schema`);
  if (sql) process.exitCode = 1;
}

const [command, name] = process.argv.slice(2);
if (command === 'generate') await Promise.all(PROVIDERS.map(generate));
else if (command === 'new' && name) for (const provider of PROVIDERS) await add(provider, name);
else if (command === 'amend') for (const provider of PROVIDERS) await amend(provider);
else if (command === 'check') for (const provider of PROVIDERS) await check(provider);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
