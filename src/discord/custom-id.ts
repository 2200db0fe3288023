import { typedFrom } from '../core/command.ts';
import { refuse } from '../core/refusal.ts';
import type { Typed } from '../core/turn.ts';
import type { Press } from '../core/view.ts';

/**
 * A `custom_id` is `1¦campaign¦path¦name=value¦…`: a format version, then a command and its arguments.
 * It holds all that a press needs, so buttons outlive restarts.
 */
const VERSION = '1';
export const SEPARATOR = '¦';
const LONGEST_CUSTOM_ID = 100;

/** Arguments for the component itself, under names that no option can have. */
export interface Extras {
  /** The argument that a menu's choice fills. */
  fills?: string;
  page?: number;
  /** Tells apart components of one message that would otherwise be the same. */
  copy?: number;
}

export interface Pressed extends Extras {
  campaignId: string | undefined;
  path: string;
  typed: Typed;
}

export function encodePress(press: Press, campaignId: string | undefined, { fills, page, copy }: Extras = {}): string {
  let id = [VERSION, campaignId ?? '', press.path].join(SEPARATOR);
  for (const typed of [typedFrom(press.args), typedFrom({ '?': fills, '^': page, '~': copy })]) {
    for (const name in typed) id += `${SEPARATOR}${name}=${typed[name]}`;
  }
  if (id.length > LONGEST_CUSTOM_ID) throw new RangeError(`A press of ${press.path} needs ${id.length} characters`);
  return id;
}

export function decodePress(customId: string): Pressed {
  const [version, campaignId, path, ...pairs] = customId.split(SEPARATOR);
  if (version !== VERSION || !path) refuse('This Bosun does not know that button. Type the command instead.');
  const entries = pairs.map((pair): [string, string] => [
    pair.slice(0, pair.indexOf('=')),
    pair.slice(pair.indexOf('=') + 1),
  ]);
  const { '?': fills, '^': page, '~': _copy, ...typed } = Object.fromEntries(entries);
  return {
    campaignId: campaignId || undefined,
    path,
    typed,
    fills,
    page: page === undefined ? undefined : Number(page),
  };
}
