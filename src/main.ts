#!/usr/bin/env node
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import dotenv from 'dotenv';
import type { Logger } from 'pino';
import { Fatal } from './core/fatal.ts';
import { createLog } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

interface Invocation {
  settings: Settings;
  log: Logger;
  operands: string[];
}

interface Subcommand {
  usage: string;
  about: string;
  /** Each loads its own code, so that none pays for the others. */
  run(invocation: Invocation): Promise<void>;
}

function stopOnSignal(running: { stop(): Promise<void> }): void {
  const signalled = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  void signalled.then(() => running.stop()).then(() => process.exit());
}

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  start: {
    usage: '[start]',
    about: 'Run the bot',
    async run({ settings, log }) {
      if (!settings.token)
        throw new Fatal('DISCORD_TOKEN is not set, so put your bot token in the environment or in a .env file.');
      const { startBot } = await import('./bot.ts');
      stopOnSignal(await startBot(settings, { log }));
    },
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
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(helpText());
  if (values.version)
    return console.log((createRequire(import.meta.url)('../package.json') as { version: string }).version);

  const [name = 'start', ...operands] = positionals;
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!subcommand) throw new Fatal(`There is no command called "${name}"; bosun --help lists them.`);
  dotenv.config({ quiet: true });
  const settings = readSettings(process.env);
  await subcommand.run({ settings, log: await createLog(settings.logLevel), operands });
}

main().catch((error: unknown) => {
  const usageError = error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (usageError) console.error('That is not an option of bosun; bosun --help lists them.');
  else console.error(error instanceof Fatal ? error.message : error);
  process.exit(1);
});
