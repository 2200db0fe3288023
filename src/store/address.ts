import { Fatal } from '../core/fatal.ts';
import { reason } from './errors.ts';
import { StoreUnavailable } from './store.ts';

/** Where a database is. `label` names it in messages, and never holds a password. */
export type Address = { label: string } & (
  | { provider: 'sqlite'; file: string }
  | { provider: 'postgresql'; url: string }
);

export function readAddress(url: string): Address {
  if (/^file:./.test(url)) {
    const file = url.slice('file:'.length);
    return { provider: 'sqlite', file, label: file };
  }
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Fatal('A database URL looks like file:data/bosun.db or postgresql://user:password@host/bosun.');
  }
  const parts = URL.parse(url);
  // An @ after the host is the end of a password that a /, ? or # cut short.
  if (!parts || (parts.pathname + parts.search + parts.hash).includes('@')) {
    throw new Fatal('The PostgreSQL URL cannot be read: percent-encode any of / ? # @ in its password.');
  }
  return { provider: 'postgresql', url, label: parts.host + parts.pathname };
}

/** Turns a failure into one sentence for the operator, which begins "Cannot" and then `task`. */
export async function orFatal<Result>(task: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Fatal) throw error;
    throw new Fatal(`Cannot ${task}: ${reason(error instanceof StoreUnavailable ? error.cause : error)}.`);
  }
}
