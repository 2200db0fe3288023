import { entity, optional } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { code, mentionChannel } from '../../core/text.ts';
import { requireGm } from '../../table/crew.ts';
import { perform } from '../perform.ts';
import { campaignOf, type StoreCommand, storeCommand } from '../visit.ts';
import { campaignName, findCampaign, listCampaigns, requireFreeChannel } from './directory.ts';

const link = storeCommand({
  path: 'campaign link',
  about: 'GM: play a campaign in one more channel, thread or forum',
  details: ["A thread or forum post uses its parent's campaign unless it is linked to its own."],
  withoutCampaign: true,
  options: {
    name: campaignName('The campaign'),
    channel: optional(entity('channel', 'Which channel, if not this one')),
  },
  async run(visit, { name, channel }) {
    const { services, request } = visit;
    const channelId = channel?.id ?? request.channelId;
    return perform(services, request, await findCampaign(visit, name), async (turn, { info }) => {
      // Without this, a campaign with no channel and no GM left could never be reached again.
      if (!request.user.managesServer) requireGm(turn, `link ${info.name} to a channel`);
      requireFreeChannel(await listCampaigns(visit), channelId);
      return {
        public: { lines: [[`${info.name} is now played in `, mentionChannel(channelId), '.']] },
        log: 'The campaign is linked to a channel.',
        amend: { link: channelId },
      };
    });
  },
});

const unlink = storeCommand({
  path: 'campaign unlink',
  about: 'GM: stop playing the campaign in this channel; nothing is deleted',
  gmOnly: true,
  options: {},
  run: (visit) =>
    perform(visit.services, visit.request, campaignOf(visit), async (_, { info }) => {
      const { channelId } = visit.request;
      const listing = (await listCampaigns(visit)).find(({ id }) => id === info.id);
      if (!listing?.channelIds.includes(channelId)) {
        refuse(
          `This thread only follows its parent channel. Use /campaign unlink there, or start another campaign here.`,
        );
      }
      return {
        public: {
          lines: [
            `${info.name} is no longer played in this channel.`,
            [code(`/campaign link name:${info.name}`), ' brings it back.'],
          ],
        },
        log: 'The campaign is unlinked from a channel.',
        amend: { unlink: channelId },
      };
    }),
});

export const channelCommands: readonly StoreCommand[] = [link, unlink];
