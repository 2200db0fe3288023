import { refuse } from '../../core/refusal.ts';
import { list } from '../../core/words.ts';
import type { Job } from '../../store/boards.ts';
import type { Campaign } from '../campaign.ts';
import type { Request } from '../request.ts';
import type { Services } from '../services.ts';

/** Replying needs no permission, so a command that works does not show that the bot can post here later. */
export function requirePosting(request: Request, purpose: string): void {
  const toSend = request.parentId === undefined ? 'Send Messages' : 'Send Messages in Threads';
  const missing = request.lacks(['View Channel', toSend, 'Embed Links']);
  if (missing.length === 0) return;
  const permissions = `the ${list(missing)} permission${missing.length > 1 ? 's' : ''}`;
  refuse(`To ${purpose}, Bosun needs ${permissions} here. Ask a server manager for that, then try again.`);
}

/** The job's campaign as it stands, if it is still played in that channel. */
export async function playedIn(
  { cache, messenger }: Services,
  { guildId, campaignId }: Job,
  channelId: string,
): Promise<Campaign | undefined> {
  const campaign = await cache.at({ guildId, channelId, parentId: await messenger.parentOf(channelId) });
  return campaign?.info.id === campaignId && campaign.damaged.length === 0 ? campaign : undefined;
}
