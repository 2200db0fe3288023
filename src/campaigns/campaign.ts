import { freeze } from 'immer';
import type { Actor } from '../core/turn.ts';
import type { Tally } from '../dice/tally.ts';
import type { CampaignInfo, StoredCampaign, StoredSheet } from '../store/store.ts';
import type { Game } from '../table/game.ts';
import type { TableState } from '../table/state.ts';
import { blankState, type Change, withChanges } from './changes.ts';
import type { Request } from './request.ts';

/** A campaign as of one action. It never changes; each action gives a new one. */
export interface Campaign {
  info: CampaignInfo;
  game: Game;
  number: number;
  tally: Tally;
  state: TableState;
  /** Stored sheets that the game's schemas refuse. They are left as they are, and play stops. */
  damaged: readonly StoredSheet[];
  /** The length of its sheets as JSON, which is limited, and is what the cache weighs. */
  size: number;
}

export function newCampaign(info: CampaignInfo, game: Game): Campaign {
  return { info, game, number: 0, tally: {}, state: blankState(game.kinds), damaged: [], size: 0 };
}

export function parseCampaign({ number, tally, sheets, ...info }: StoredCampaign, game: Game): Campaign {
  const parsed: Change[] = [];
  const damaged: StoredSheet[] = [];
  let size = 0;
  for (const sheet of sheets) {
    size += sheet.data.length;
    const after = parseSheet(game, sheet);
    if (after === undefined) damaged.push(sheet);
    else parsed.push({ kind: sheet.kind, id: sheet.id, before: null, after: freeze(after, true) });
  }
  const state = withChanges(blankState(game.kinds), game.kinds, parsed);
  return { info, game, number, tally: JSON.parse(tally) as Tally, state, damaged, size };
}

function parseSheet(game: Game, { kind, data }: StoredSheet): unknown {
  try {
    return game.kinds[kind]?.schema.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}

export function actorIn({ gms }: TableState, { id, name, roles }: Request['user']): Actor {
  return { id, name, isGm: gms.users.includes(id) || (gms.role !== undefined && roles.includes(gms.role)) };
}
