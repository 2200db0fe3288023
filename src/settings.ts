import { Fatal } from './core/fatal.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export interface Settings {
  token: string | undefined;
  databaseUrl: string;
  apiUrl: string | undefined;
  shards: number[] | undefined;
  shardCount: number | undefined;
  httpPort: number | undefined;
  httpHost: string;
  actionsPerMinute: number;
  logLevel: string;
  production: boolean;
}

function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Fatal(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;
  const number = (name: string, least: number, most: number): number | undefined => {
    const value = text(name);
    return value === undefined ? undefined : wholeNumber(name, value, least, most);
  };

  const shardCount = number('SHARD_COUNT', 1, 10_000);
  if (text('SHARDS') && shardCount === undefined)
    throw new Fatal('SHARDS needs SHARD_COUNT, the total number of shards.');
  const logLevel = text('LOG_LEVEL')?.toLowerCase() ?? 'info';
  if (!LOG_LEVELS.includes(logLevel)) throw new Fatal(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  const apiUrl = text('DISCORD_API_URL')?.replace(/\/+$/, '');
  if (apiUrl && !/^https?:\/\/./.test(apiUrl)) throw new Fatal('DISCORD_API_URL must start with http:// or https://.');

  return {
    token: text('DISCORD_TOKEN')?.replace(/^Bot\s+/i, ''),
    databaseUrl: text('DATABASE_URL') ?? 'file:data/bosun.db',
    apiUrl,
    shards: text('SHARDS')
      ?.split(',')
      .map((id) => wholeNumber('Each id in SHARDS', id.trim(), 0, (shardCount ?? 1) - 1)),
    shardCount,
    httpPort: number('HTTP_PORT', 0, 65_535),
    httpHost: text('HTTP_HOST') ?? '127.0.0.1',
    actionsPerMinute: number('ACTIONS_PER_MINUTE', 0, 1_000_000) ?? 120,
    logLevel,
    production: env.NODE_ENV === 'production',
  };
}
