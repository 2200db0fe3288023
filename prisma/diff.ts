import { readFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { type Provider, readMigrations } from '../src/store/migrations.ts';

// Prisma's own schema engine, from its WebAssembly build, so that no binary is downloaded.
const engineFile = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg'));
const { instance } = await WebAssembly.instantiate(await readFile(engineFile), { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

interface Scratch {
  adapter: Parameters<typeof bindMigrationAwareSqlAdapterFactory>[0];
  close(): Promise<void>;
}

async function scratchSqlite(script: string): Promise<Scratch> {
  const adapter = new PrismaBetterSqlite3({ url: ':memory:' });
  const connection = await adapter.connect();
  await connection.executeScript(script);
  adapter.connect = async () => connection;
  return { adapter, close: () => connection.dispose() };
}

async function scratchPostgres(script: string): Promise<Scratch> {
  const database = new PGlite();
  await database.exec(script);
  return { adapter: new PrismaPGlite(database), close: () => database.close() };
}

/** The SQL that takes a fully migrated database to the schema, if they differ. */
export async function missingSql(provider: Provider, schema: string): Promise<string | undefined> {
  const script = readMigrations(provider)
    .map((migration) => migration.sql)
    .join('\n');
  const scratch = await (provider === 'sqlite' ? scratchSqlite : scratchPostgres)(script);
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(scratch.adapter),
  );
  const files = [{ path: 'schema.prisma', content: schema }];
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await scratch.close();
  return exitCode === 0 ? undefined : stdout;
}
