import type { Card } from '../../core/view.ts';
import type { Job } from '../../store/boards.ts';
import { PARTY } from '../../table/cards.ts';
import type { Wait } from '../../table/game.ts';
import { reminderWait } from '../../table/players/reminder-wait.ts';
import { PING_ME } from '../../table/players/reminders.ts';
import type { TableState } from '../../table/state.ts';
import { waitButtons, waitLine, waitsIn } from '../../table/waiting.ts';
import type { Services } from '../services.ts';
import { boardKey, reminderKey } from './chores.ts';
import { obstacleTo } from './messenger.ts';
import { playedIn } from './places.ts';

/** Both tries fall within the few minutes in which Discord drops a repeat. */
const MOST_TRIES = 2;
const RETRY_MS = 30_000;

function reminderCard(state: TableState, wait: Wait, link: string | undefined): Card {
  const players = wait.characters.flatMap((id) => state.characters[id]?.owner ?? []);
  const awaited = wait.gm ? [...players, ...state.gms.users] : players;
  return {
    title: 'Reminder',
    lines: [`${waitLine(state, wait)}.`, ...(link ? [{ label: 'Go to the board', url: link }] : [])],
    rows: [[...waitButtons([wait]), PARTY, PING_ME]],
    ping: awaited.filter((id) => state.players[id]?.reminders),
  };
}

/** Claims the reminder for good before sending it, so that a crash or a second process cannot repeat it. */
export async function remind(services: Services, job: Job): Promise<void> {
  const { store, cache, clock, messenger, log } = services;
  const { guildId, campaignId, key } = job;
  // All that can be read beforehand is, so that a fault in the database leaves the reminder due.
  const campaign = await cache.reload(guildId, campaignId);
  const isOn = campaign && reminderWait(campaign.state) !== undefined;
  const wait = isOn ? waitsIn(campaign.game, campaign.state).find((open) => reminderKey(open) === key) : undefined;
  const board = wait && (await store.boards.find(campaignId, boardKey(wait.board)));
  const linked = (await store.list(guildId)).find(({ id }) => id === campaignId)?.channelIds ?? [];
  const claim = await store.boards.claim(job, new Date(clock.now()), null);
  if (!claim || !campaign || !wait) return;

  const card = reminderCard(campaign.state, wait, board && messenger.linkTo(guildId, board));
  const sendTo = async (channelId: string): Promise<void> => {
    if (await playedIn(services, job, channelId))
      await messenger.post(channelId, { campaignId, card }, `${campaignId} ${key}`);
  };
  // If the thread has been locked or deleted, one of the campaign's own channels will do.
  for (const channelId of new Set([claim.channelId ?? board?.channelId ?? [], linked].flat())) {
    const obstacle = await obstacleTo(sendTo(channelId));
    if (!obstacle) return;
    log.warn({ campaignId, channelId, obstacle }, 'a reminder was not sent');
    if (obstacle !== 'unreachable') continue;
    if (claim.version < MOST_TRIES) await store.boards.reschedule(job, new Date(clock.now() + RETRY_MS));
    return;
  }
}
