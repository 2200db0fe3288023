import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { extname } from 'node:path';
import type { Picture } from '../core/picture.ts';
import type { Painting } from './painter.ts';

const PATIENCE_MS = 20_000;
const IDLE_MS = 120_000;
/** Fonts stay loaded once used, so a busy painter is replaced now and then. */
const PICTURES_PER_PAINTER = 100;

let painter: ChildProcess | undefined;
let painted = 0;
let idle: NodeJS.Timeout | undefined;

function dismiss(): void {
  painter?.kill();
  painter = undefined;
  painted = 0;
}

function hire(): ChildProcess {
  const extension = extname(import.meta.url);
  const child = fork(new URL(`./painter${extension}`, import.meta.url), {
    execArgv: ['--expose-gc', ...(extension === '.ts' ? ['--import', 'tsx'] : [])],
    cwd: new URL('.', import.meta.url),
    serialization: 'advanced',
  });
  child.on('error', () => child === painter && dismiss());
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  // A painter must not keep the bot from ending. It ends by itself when the bot does.
  child.unref();
  child.channel?.unref();
  return child;
}

/**
 * Paints in a process of its own, at low priority, one call at a time. So loading fonts and encoding never hold up
 * a roll, a crash in native code costs one picture, and all of the memory comes back when the painter is idle.
 */
export async function paintApart(picture: Picture): Promise<Buffer> {
  clearTimeout(idle);
  if (!painter?.connected || painted >= PICTURES_PER_PAINTER) dismiss();
  const child = painter ?? hire();
  painter = child;
  painted++;
  const abandon = new AbortController();
  const giveUp = (): void => abandon.abort('The painter ended or took too long.');
  const deadline = setTimeout(giveUp, PATIENCE_MS);
  child.once('exit', giveUp);
  try {
    child.send(picture);
    const [painting] = (await once(child, 'message', { signal: abandon.signal })) as [Painting];
    if ('error' in painting) throw painting.error;
    idle = setTimeout(dismiss, IDLE_MS).unref();
    return painting.png;
  } catch (error) {
    dismiss();
    throw error;
  } finally {
    clearTimeout(deadline);
    child.off('exit', giveUp);
  }
}
