import { randomBytes } from 'node:crypto';
import type { Option } from '../../core/command.ts';
import { LIMITS } from '../../core/limits.ts';
import { fold, narrow, pick } from '../../core/names.ts';
import { text } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { shortened } from '../../core/words.ts';
import type { CampaignInfo } from '../../store/store.ts';
import type { Campaign } from '../campaign.ts';
import { guildOf, type Visit } from '../visit.ts';

export type Listing = CampaignInfo & { channelIds: string[] };

export async function listCampaigns(visit: Visit): Promise<Listing[]> {
  const listings = await visit.services.store.list(guildOf(visit));
  return listings.sort((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
}

export const gameName = (visit: Visit, id: string): string =>
  visit.services.catalog.games.find((game) => game.id === id)?.name ?? id;

export function campaignName(about: string): Option<Visit, string> {
  return {
    ...text(about),
    suggest: async (visit, typed) =>
      narrow(typed, await listCampaigns(visit), ({ name }) => name).map(({ name, game }) => ({
        value: name,
        detail: gameName(visit, game),
      })),
  };
}

/** One of this server's campaigns, by name or by id. */
export async function findCampaign(visit: Visit, typed: string): Promise<Campaign> {
  const listings = await listCampaigns(visit);
  const { guildId, id } =
    listings.find((listing) => listing.id === typed) ??
    pick(typed, listings, {
      noun: 'campaign on this server',
      names: ({ name }) => name,
      advice: '/campaign list shows them all.',
    });
  return (await visit.services.cache.reload(guildId, id)) ?? refuse('That campaign has just been deleted.');
}

export function requireFreeChannel(listings: readonly Listing[], channelId: string): void {
  const holder = listings.find(({ channelIds }) => channelIds.includes(channelId));
  if (holder)
    refuse(
      `That channel already has the campaign ${holder.name}. Use another channel or a thread, or /campaign unlink it first.`,
    );
}

const isTaken = (listings: readonly Listing[], name: string): boolean =>
  listings.some((listing) => fold(listing.name) === fold(name));

export function requireFreeCampaignName(listings: readonly Listing[], name: string): void {
  if (isTaken(listings, name))
    refuse(`This server already has a campaign called ${name}. Choose another name, or use /campaign link.`);
}

/** Checks that a campaign can begin in this channel. With no name given, `usual` is numbered until it is free. */
export async function planCampaign(
  visit: Visit,
  game: string,
  given: string | undefined,
  usual: string,
): Promise<CampaignInfo> {
  const listings = await listCampaigns(visit);
  requireFreeChannel(listings, visit.request.channelId);
  if (listings.length >= LIMITS.campaignsPerServer) {
    refuse(`A server can hold ${LIMITS.campaignsPerServer} campaigns at most. Export and delete one that is over.`);
  }
  if (given) requireFreeCampaignName(listings, given);
  let name = given ?? usual;
  for (let copy = 2; isTaken(listings, name); copy++) name = `${shortened(usual, LIMITS.nameLength - 4)} ${copy}`;
  // Short, because every button carries it.
  return { id: randomBytes(6).toString('base64url'), guildId: guildOf(visit), game, name, undoFloor: 0 };
}
