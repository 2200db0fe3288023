import { refuse } from '../core/refusal.ts';
import type { Request } from './request.ts';

const DEFER_AFTER_MS = 1200;

const busyUsers = new Set<string>();

/** For work that is nearly always quick: it is answered directly unless it drags on. */
export async function deferIfSlow<Result>(
  request: Request,
  visibility: 'public' | 'private',
  work: Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, DEFER_AFTER_MS, 'late');
  });
  const first = await Promise.race([Promise.allSettled([work]), late]);
  clearTimeout(timer);
  if (first === 'late') await request.defer(visibility);
  return work;
}

/** For work on a whole log. It is answered in private, and each person has one such job at a time. */
export async function longJob<Result>(request: Request, work: () => Promise<Result>): Promise<Result> {
  const { id } = request.user;
  if (busyUsers.has(id)) refuse('Your last export, import, download or removal is still running. Wait for its answer.');
  busyUsers.add(id);
  try {
    await request.defer('private');
    return await work();
  } finally {
    busyUsers.delete(id);
  }
}
