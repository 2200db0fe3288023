import { destination, type Logger, pino } from 'pino';

const MOST_UNWRITTEN_BYTES = 1_000_000;

/** Errors from Discord and the database carry request bodies and tokens, so only these parts are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.name, code, status, message: error.message, stack: error.stack };
}

/** JSON lines, or readable ones on a terminal. */
export async function createLog(level: string): Promise<Logger> {
  const options = { level, serializers: { err: describeError } };
  if (!process.stdout.isTTY) {
    // The log may be on the disk that has just filled up. Its lines can wait or be lost, but the bot must live.
    return pino(
      options,
      destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES }).on('error', () => {}),
    );
  }
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ ignore: 'pid,hostname', sync: true }));
}
