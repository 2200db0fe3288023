import { carried, flag, newName, oneOf, optional } from '../../core/options.ts';
import { scan } from '../../core/sheets.ts';
import { bold, code, joinText, mentionChannel, type Text } from '../../core/text.ts';
import { count, dotted } from '../../core/words.ts';
import { PARTY } from '../../table/cards.ts';
import { NEW_CHARACTER, requireGm } from '../../table/crew.ts';
import { actorIn, newCampaign } from '../campaign.ts';
import { perform } from '../perform.ts';
import { campaignOf, gameButtons, type StoreCommand, storeCommand, type Visit } from '../visit.ts';
import { campaignName, findCampaign, gameName, listCampaigns, planCampaign } from './directory.ts';
import { gmLine } from './gm.ts';

const channelList = (ids: readonly string[]): Text =>
  ids.length > 0 ? joinText(ids.map(mentionChannel), ' ') : 'no channel';

const start = storeCommand({
  path: 'campaign start',
  about: 'Start a campaign in this channel, with you as its GM',
  withoutCampaign: true,
  options: {
    game: oneOf({
      about: 'Which game to play',
      noun: 'game',
      items: ({ services }: Visit) => services.catalog.games,
      names: ({ id, name }) => [id, name],
      detail: ({ pitch }) => pitch,
    }),
    name: optional(newName("The campaign's name")),
  },
  async run(visit, { game, name }) {
    const { services, request } = visit;
    const info = await planCampaign(visit, game.id, name, game.name);
    let tried = false;
    return perform(services, request, newCampaign(info, game), async ({ state, actor }) => {
      // A second try means that someone else took the channel first.
      if (tried) await planCampaign(visit, game.id, name, game.name);
      tried = true;
      state.gms.users.push(actor.id);
      actor.isGm = true;
      return {
        public: {
          title: `${info.name} begins`,
          lines: [
            [bold(game.name), `: ${game.pitch}`],
            gmLine(state),
            ['Players, make a character. ', code('/help'), ' explains the rest.'],
          ],
          rows: [[NEW_CHARACTER, { label: 'How to play', path: 'help' }]],
        },
        log: `The campaign begins, playing ${game.name}.`,
        amend: { create: info, link: request.channelId },
        final: true,
      };
    });
  },
});

const show = storeCommand({
  path: 'campaign show',
  about: "Show this channel's campaign",
  options: {},
  async run(visit) {
    const { info, game, state } = campaignOf(visit);
    const listing = (await listCampaigns(visit)).find(({ id }) => id === info.id);
    const { number, ended } = state.session;
    return {
      public: {
        title: info.name,
        lines: [
          dotted(game.name, number > 0 && `session ${number} ${ended === null ? 'is running' : 'has ended'}`),
          gmLine(state),
          ['Played in ', channelList(listing?.channelIds ?? [])],
          dotted(count(scan(state.characters).length, 'character'), count(scan(state.ships).length, 'ship')),
        ],
        rows: [[PARTY, { label: 'Settings', path: 'campaign settings' }, NEW_CHARACTER]],
        self: { path: 'campaign show' },
      },
    };
  },
});

const list = storeCommand({
  path: 'campaign list',
  about: "List this server's campaigns",
  withoutCampaign: true,
  options: {},
  async run(visit) {
    const listings = await listCampaigns(visit);
    if (listings.length === 0) {
      const lines = ['This server has no campaigns. Pick a game to start one here.'];
      return { private: { lines, rows: [gameButtons(visit.services.catalog.games)] } };
    }
    const lines = listings.map(({ name, game, channelIds }) => [
      bold(name),
      ` · ${gameName(visit, game)} · `,
      channelList(channelIds),
    ]);
    return { private: { title: 'Campaigns', lines, self: { path: 'campaign list' } } };
  },
});

const remove = storeCommand({
  path: 'campaign delete',
  about: 'GM: delete a campaign for good, after asking',
  withoutCampaign: true,
  options: { name: optional(campaignName("Which campaign, if not this channel's")), sure: carried(flag('Confirmed')) },
  async run(visit, { name, sure }) {
    const { info, state } = name === undefined ? campaignOf(visit) : await findCampaign(visit, name);
    requireGm({ actor: actorIn(state, visit.request.user) }, `delete ${info.name}`);
    if (!sure) {
      return {
        private: {
          title: `Delete ${info.name}?`,
          lines: [
            'Its characters, ships and log go for good; this cannot be undone.',
            [code('/campaign export'), ' saves a copy first.'],
          ],
          rows: [
            [
              {
                label: 'Delete for good',
                path: 'campaign delete',
                args: { name: info.id, sure: true },
                tone: 'danger',
              },
              { label: 'Keep it', path: 'cancel' },
            ],
          ],
        },
      };
    }
    await visit.request.defer('public');
    await visit.services.cache.remove(info.guildId, info.id);
    return { public: { lines: [`The campaign ${info.name} is deleted.`] } };
  },
});

const cancel = storeCommand({
  path: 'cancel',
  about: 'Back out of a question',
  unlisted: true,
  withoutCampaign: true,
  options: {},
  run: async () => ({ private: { lines: ['Nothing was changed.'] }, replace: true }),
});

export const lifecycleCommands: readonly StoreCommand[] = [start, show, list, remove, cancel];
