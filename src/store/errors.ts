interface DriverError {
  code?: unknown;
  meta?: { driverAdapterError?: DriverError };
  cause?: { originalCode?: unknown };
}

/** The database's own code for an error, whether it came straight from the driver or through Prisma. */
export function errorCode(error: unknown): string {
  const { code, meta, cause } = (error ?? {}) as DriverError;
  return String(meta?.driverAdapterError?.cause?.originalCode ?? cause?.originalCode ?? code ?? '');
}

/** Whether a write failed because its key is taken or the row that it points at is gone. */
export function brokeKey(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)|2350[35])$/.test(errorCode(error));
}

/** An error's own words, fit to end a sentence. */
export function reason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (message.trim().split('\n').at(-1) || errorCode(error)).replace(/\.$/, '');
}
