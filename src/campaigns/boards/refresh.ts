import type { Job, Posted } from '../../store/boards.ts';
import { askBoard, askCard, asksIn } from '../../table/asks/asks.ts';
import { sameSheet } from '../changes.ts';
import type { Services } from '../services.ts';
import { BURST_MS, boardKey } from './chores.ts';
import { type Letter, obstacleTo } from './messenger.ts';
import { playedIn } from './places.ts';

/** How long a process has to edit a board before another may, and so also the wait before a second try. */
const LEASE_MS = 90_000;

type Update = (services: Services, job: Job, message: Posted) => Promise<void>;

/** Claims a board's job, and leaves it due only if Discord did not answer. */
export async function refresh(services: Services, job: Job, update: Update): Promise<void> {
  const { store, clock, log } = services;
  const claim = await store.boards.claim(job, new Date(clock.now()), new Date(clock.now() + LEASE_MS));
  if (!claim?.channelId || !claim.messageId) return;
  const { channelId, messageId } = claim;
  const obstacle = await obstacleTo(update(services, job, { channelId, messageId }));
  if (obstacle) log.warn({ campaignId: job.campaignId, channelId, obstacle }, 'a board was not updated');
  if (obstacle !== 'unreachable') await store.boards.finish(job, claim, new Date(clock.now() + BURST_MS));
}

async function askLetter(services: Services, job: Job, { channelId }: Posted): Promise<Letter | undefined> {
  const campaign = await playedIn(services, job, channelId);
  const ask = campaign && asksIn(campaign.state).find(({ number }) => boardKey(askBoard(number)) === job.key);
  return ask && { campaignId: job.campaignId, card: askCard(campaign.game, campaign.state, ask) };
}

/** Presses edit the same message, so it is edited again if an answer came in meanwhile. */
export async function updateAsk(services: Services, job: Job, message: Posted, sent?: Letter): Promise<void> {
  const letter = await askLetter(services, job, message);
  if (!letter || sameSheet(letter, sent)) return;
  await services.messenger.edit(message, letter);
  return updateAsk(services, job, message, letter);
}
