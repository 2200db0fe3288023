#!/usr/bin/env node
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import dotenv from 'dotenv';
import type { Logger } from 'pino';
import { systemClock } from './clock.ts';
import { Fatal } from './core/fatal.ts';
import { createLog } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

const START_GRACE_MS = 3000;

interface Invocation {
  settings: Settings;
  log: Logger;
  operands: string[];
  options: Record<string, unknown>;
}

interface Subcommand {
  usage: string;
  about: string;
  options?: ParseArgsConfig['options'];
  /** Each loads its own code, so that none pays for the others. */
  run(invocation: Invocation): Promise<void>;
}

function stopOnSignal(running: { stop(): Promise<void> }): void {
  const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  void signalled.then(() => running.stop()).then(() => process.exit());
}

async function practice({ settings, log }: Invocation): Promise<void> {
  const { startPractice } = await import('./practice/index.ts');
  const table = await startPractice(settings, log);
  stopOnSignal(table);
  console.log(table.welcome);
}

async function live({ settings, log }: Invocation): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const { startBot } = await import('./bot.ts');
  const { scheduleBackups } = await import('./hosting/daily-backup.ts');
  const stopBackups = scheduleBackups(settings.databaseUrl, new URL(import.meta.url), systemClock, log);
  const starting = startBot(settings, { log });
  const stop = async (): Promise<void> => {
    stopBackups();
    // Interactions arrive before the start is over, so a signal waits for that, but not through a pause before login.
    await (await Promise.race([starting, sleep(START_GRACE_MS)]))?.stop();
  };
  stopOnSignal({ stop });
  const expulsion = await (await starting).expelled;
  await stop();
  throw expulsion;
}

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  start: {
    usage: '[start]',
    about: 'Run the bot or, with no DISCORD_TOKEN, the practice table',
    async run(invocation) {
      const { settings } = invocation;
      if (!settings.token && !settings.production) return practice(invocation);
      if (!settings.token)
        throw new Fatal('DISCORD_TOKEN is not set, so put your bot token in the environment or in a .env file.');
      await live(invocation);
    },
  },
  doctor: {
    usage: 'doctor',
    about: 'Check the token, the application, the commands and the database',
    run: async ({ settings }) => (await import('./hosting/doctor.ts')).doctor(settings),
  },
  practice: { usage: 'practice', about: 'Play in a browser, with no Discord', run: practice },
  backup: {
    usage: 'backup [FILE]',
    about: 'Copy the SQLite database, even while the bot runs',
    options: { daily: { type: 'boolean' } },
    run: async ({ settings, operands, options }) =>
      (await import('./hosting/data-commands.ts')).backup(settings.databaseUrl, operands, options),
  },
  restore: {
    usage: 'restore FILE',
    about: 'Put a backup back; --replace sets existing data aside',
    options: { replace: { type: 'boolean' } },
    run: async ({ settings, operands, options }) =>
      (await import('./hosting/data-commands.ts')).restore(settings.databaseUrl, operands, options),
  },
  'copy-to': {
    usage: 'copy-to URL',
    about: 'Copy the SQLite database to an empty PostgreSQL one',
    run: async ({ settings, operands }) =>
      (await import('./hosting/data-commands.ts')).copyTo(settings.databaseUrl, operands),
  },
};

function helpText(): string {
  const lines = Object.values(SUBCOMMANDS).map(({ usage, about }) => `  bosun ${usage.padEnd(24)}${about}`);
  return [
    'Usage:',
    ...lines,
    '  bosun --help | --version',
    '',
    'Settings come from the environment or a .env file; see .env.example.',
  ].join('\n');
}

async function main(): Promise<void> {
  const [name = 'start'] = parseArgs({ strict: false }).positionals;
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  const common = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
  const { values, positionals } = parseArgs({ options: { ...subcommand?.options, ...common }, allowPositionals: true });
  if (values.help) return console.log(helpText());
  if (values.version)
    return console.log((createRequire(import.meta.url)('../package.json') as { version: string }).version);

  if (!subcommand) throw new Fatal(`There is no command called "${name}"; bosun --help lists them.`);
  dotenv.config({ quiet: true });
  const settings = readSettings(process.env);
  await subcommand.run({
    settings,
    log: await createLog(settings.logLevel),
    operands: positionals.slice(1),
    options: values,
  });
}

main().catch((error: unknown) => {
  const usageError = error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (usageError) console.error('That is not an option of bosun; bosun --help lists them.');
  else console.error(error instanceof Fatal ? error.message : error);
  process.exit(1);
});
