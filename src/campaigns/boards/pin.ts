import { yesOrNo } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Text } from '../../core/text.ts';
import type { View } from '../../core/view.ts';
import { dotted } from '../../core/words.ts';
import type { Job, Posted } from '../../store/boards.ts';
import { requireGm } from '../../table/crew.ts';
import { PARTY_ABOUT, partyCard, partyView } from '../../table/party.ts';
import type { Campaign } from '../campaign.ts';
import type { Services } from '../services.ts';
import { campaignOf, requireWhole, storeCommand, type Visit } from '../visit.ts';
import { PIN } from './chores.ts';
import { type Letter, obstacleTo, Undelivered } from './messenger.ts';
import { playedIn, requirePosting } from './places.ts';

const pinnedBoard = ({ info, game, state }: Campaign, trouble?: string): Letter => ({
  campaignId: info.id,
  card: { ...partyCard(game, state), footer: dotted('This board keeps itself current', trouble) },
});

export async function updatePin(services: Services, job: Job, message: Posted): Promise<void> {
  const { messenger, store } = services;
  const campaign = await playedIn(services, job, message.channelId);
  if (!campaign) return;
  const board = pinnedBoard(campaign);
  try {
    return await messenger.edit(message, board);
  } catch (error) {
    if (!(error instanceof Undelivered && error.obstacle === 'stale')) throw error;
  }
  // A new message also reopens an archived thread, and is free of the limit on editing old ones.
  const fresh = await messenger.post(message.channelId, board, `after ${message.messageId}`);
  const wanted = await store.boards.replace(job, message, fresh.messageId);
  await obstacleTo(messenger.remove(wanted ? message : fresh));
  if (wanted && (await obstacleTo(messenger.pin(fresh))) === 'forbidden') {
    await messenger.edit(fresh, pinnedBoard(campaign, 'to pin it, Bosun needs Pin Messages and room for a pin'));
  }
}

async function pinHere({ services, request }: Visit, campaign: Campaign, old: Posted | undefined): Promise<View> {
  const { messenger, store, clock, cache, events } = services;
  const { id, guildId } = campaign.info;
  requirePosting(request, 'keep a board');
  await request.defer('private');
  const message = await messenger.post(request.channelId, pinnedBoard(campaign), request.id).catch((error: unknown) => {
    if (!(error instanceof Undelivered)) throw error;
    return refuse('Discord did not take the board. If this thread is locked, unlock it. Then try again.');
  });
  await store.boards.record(id, PIN, message);
  // An action saved while the board was being posted found no board to mark.
  if ((await cache.reload(guildId, id))?.number !== campaign.number) {
    await store.boards.record(id, PIN, message, new Date(clock.now()));
    events.emit('scheduled', clock.now());
  }
  if (old) await obstacleTo(messenger.remove(old));

  const lines: Text[] = [[{ label: 'The board', url: messenger.linkTo(guildId, message) }, ' keeps itself current.']];
  if (request.lacks(['Pin Messages']).length > 0) {
    lines.push(
      'It is not pinned, because Bosun lacks the Pin Messages permission here. Grant that, or pin it yourself.',
    );
  } else if (await obstacleTo(messenger.pin(message))) {
    lines.push('Discord would not pin it. If this channel has 250 pins, unpin one and try again.');
  } else {
    lines.push('It is pinned in this channel. /party pin:False takes it down.');
  }
  return { private: { lines } };
}

export const pinCommand = storeCommand({
  path: 'party',
  about: PARTY_ABOUT,
  details: ['A campaign has one pinned board, so pinning it again moves it.'],
  when: ({ typed }) => typed.pin !== undefined,
  options: { pin: yesOrNo('GM: pin a board that keeps itself current, or take it down') },
  async run(visit, { pin }) {
    const { store, messenger } = visit.services;
    const campaign = campaignOf(visit);
    requireWhole(campaign);
    const old = await store.boards.find(campaign.info.id, PIN);
    if (pin) {
      requireGm(visit, 'pin the board');
      return pinHere(visit, campaign, old);
    }
    if (!old || !visit.actor.isGm) return partyView(campaign.game, visit);
    await visit.request.defer('private');
    await store.boards.forget(campaign.info.id, PIN);
    const remains = await obstacleTo(messenger.remove(old));
    return { private: { lines: [remains ? 'The board is no longer kept current.' : 'The board is taken down.'] } };
  },
});
