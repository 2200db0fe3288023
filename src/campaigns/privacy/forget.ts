import type { Campaign } from '../campaign.ts';
import { everySheet, sameSheet, writeSheet } from '../changes.ts';
import { logPieces } from '../entries.ts';
import { perform } from '../perform.ts';
import type { Request } from '../request.ts';
import type { Services } from '../services.ts';
import { Eraser, FORGOTTEN } from './eraser.ts';
import { Traces } from './traces.ts';

const LOGGED = "A player's id and writing are removed at their request. A GM can transfer or retire their characters.";

/** The action that removes someone must not name them, and each campaign needs an interaction id of its own. */
function anonymous(request: Request, campaignId: string): Request {
  return { ...request, id: `${request.id}/${campaignId}`, user: { ...FORGOTTEN, roles: [], managesServer: false } };
}

/**
 * Removes the caller from one campaign, and says whether they were in it. The sheets go first, in the action that
 * raises the undo floor. The log follows newest first, so a run that is cut short leaves the next what it needs.
 */
export async function forgetIn(services: Services, request: Request, target: Campaign): Promise<boolean> {
  const { store, cache } = services;
  const { id: campaignId } = target.info;
  const traces = new Traces(request.user.id, target.game);
  await traces.catchUp(store, target);
  if (!traces.found) return false;
  traces.displayNames.add(request.user.name);

  let eraser = new Eraser(traces, target);
  await perform(services, anonymous(request, campaignId), target, async (turn, campaign) => {
    await traces.catchUp(store, campaign);
    eraser = new Eraser(traces, campaign);
    for (const { sheet, ...key } of everySheet(campaign.state, campaign.game.kinds)) {
      const erased = eraser.sheet(key, sheet);
      if (!sameSheet(sheet, erased)) writeSheet(turn.state, key.kind, key.id, erased);
    }
    await store.bulk.saveSheets(
      campaignId,
      campaign.damaged.map((sheet) => eraser.damaged(sheet)),
    );
    return { public: { lines: [LOGGED] }, amend: { barsUndo: true }, final: true };
  });
  cache.drop(campaignId);

  for await (const piece of logPieces(store, { campaignId, order: 'newest' })) {
    await store.bulk.rewordActions(
      campaignId,
      piece.flatMap((action) => eraser.action(action) ?? []),
    );
  }
  return true;
}
