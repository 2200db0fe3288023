import { refuse } from '../../core/refusal.ts';
import type { View } from '../../core/view.ts';
import type { CampaignInfo, StoredAction, StoredSheet } from '../../store/store.ts';
import type { Game } from '../../table/game.ts';
import { newCampaign } from '../campaign.ts';
import type { Change } from '../changes.ts';
import { recordAction } from '../record.ts';
import { openTurn } from '../turn.ts';
import type { Visit } from '../visit.ts';
import { actionsIn, type Contents } from './read.ts';

export interface Arrival {
  info: CampaignInfo;
  game: Game;
  file: Buffer;
  contents: Contents;
  sheets: readonly Change[];
  /** Refuses if the channel or the name has been taken while the campaign loaded. */
  recheck(): Promise<unknown>;
}

/** Consent to reminders, the GM's and each player's, was given on another server. */
function storedSheet({ kind, id, after }: Change): StoredSheet {
  return {
    kind,
    id,
    data: JSON.stringify(
      kind === 'players' || kind === 'settings' ? { ...(after as object), reminders: undefined } : after,
    ),
  };
}

function importAction({ request, services }: Visit, { info, game, contents }: Arrival, gms: Change): StoredAction {
  const blank = newCampaign(info, game);
  const world = { dice: services.dice, now: services.clock.now() };
  const { turn, trace } = openTurn(request, blank.state, contents.lastAction + 1, world);
  turn.actor.isGm = true;
  const view: View = { log: 'The campaign is imported from a file.', final: true };
  return recordAction(blank, { request, turn, trace, view, changes: [gms], tally: contents.faces });
}

/** Stores a checked campaign out of sight, then links it to this channel in one commit, with the caller as its GM. */
export async function load(visit: Visit, arrival: Arrival): Promise<void> {
  const { request } = visit;
  const { store, cache, clock, events } = visit.services;
  const { info, file, sheets } = arrival;
  const { guildId, id: campaignId } = info;
  const before = sheets.find(({ kind }) => kind === 'gms')?.after ?? null;
  const gms: Change = { kind: 'gms', id: '', before, after: { users: [request.user.id] } };
  const discard = (): Promise<void> => store.remove(guildId, campaignId);

  try {
    await store.bulk.stage(info, new Date(clock.now()));
    await store.bulk.saveSheets(campaignId, sheets.map(storedSheet));
    for await (const actions of actionsIn(file)) await store.bulk.addActions(campaignId, actions);
    await arrival.recheck();
  } catch (error) {
    // If the database is down, the hourly sweep removes it later.
    await discard().catch(() => {});
    throw error;
  }

  const action = importAction(visit, arrival, gms);
  const outcome = await store
    .commit({
      guildId,
      campaignId,
      action,
      sheets: [storedSheet(gms)],
      link: request.channelId,
      goesLive: true,
      barsUndo: true,
    })
    .finally(() => cache.linksChanged());
  if (outcome !== 'saved') {
    await discard();
    refuse('This channel got a campaign while the file was loading. /campaign show says which.');
  }
  const after = await cache.reload(guildId, campaignId);
  if (after) events.emit('saved', after);
}
