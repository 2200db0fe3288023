import { carried, flag } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { View } from '../../core/view.ts';
import { count, list } from '../../core/words.ts';
import { StoreUnavailable } from '../../store/store.ts';
import type { Campaign } from '../campaign.ts';
import { forgetIn } from '../privacy/forget.ts';
import { deferIfSlow, longJob } from '../slow.ts';
import { storeCommand, type Visit } from '../visit.ts';
import { listCampaigns } from './directory.ts';

async function* serverCampaigns(visit: Visit): AsyncGenerator<Campaign> {
  for (const { guildId, id } of await listCampaigns(visit)) {
    const campaign = await visit.services.cache.reload(guildId, id);
    if (campaign) yield campaign;
  }
}

async function question(visit: Visit): Promise<View> {
  const orphans: string[] = [];
  for await (const { info, state } of serverCampaigns(visit)) {
    if (state.gms.users.length === 1 && state.gms.users[0] === visit.actor.id) orphans.push(info.name);
  }
  const warning = `You are the only GM by name of ${list(orphans)}. Add another first with /campaign gm, or a server manager will have to take over.`;
  return {
    private: {
      title: 'Remove you from every campaign on this server?',
      lines: [
        'Your Discord id, your display names, your notes and macros and the wording of your actions go for good.',
        'Characters, ships, items and clocks stay for the table, but lose the names and descriptions that you gave them. Your characters will have no player.',
        'This cannot be undone, and afterwards nothing earlier in those campaigns can be. Messages already posted in Discord stay.',
        ...(orphans.length > 0 ? [warning] : []),
      ],
      rows: [
        [
          { label: 'Forget me', path: 'player forget', args: { sure: true }, tone: 'danger' },
          { label: 'Keep everything', path: 'cancel' },
        ],
      ],
    },
  };
}

async function forget(visit: Visit): Promise<View> {
  let campaigns = 0;
  try {
    for await (const campaign of serverCampaigns(visit)) {
      if (await forgetIn(visit.services, visit.request, campaign)) campaigns++;
    }
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    refuse('Bosun lost its database partway, so some of your data may be left. Use /player forget again to finish.');
  }
  const lines =
    campaigns === 0
      ? ['No campaign on this server holds anything of yours.']
      : [
          `You are removed from ${count(campaigns, 'campaign')}.`,
          "The host's backups age out: see /help topic:Privacy.",
        ];
  return { private: { lines } };
}

export const forgetCommand = storeCommand({
  path: 'player forget',
  about: "Remove your id and writing from this server's campaigns for good, after asking",
  withoutCampaign: true,
  options: { sure: carried(flag('Confirmed')) },
  run: (visit, { sure }) =>
    sure ? longJob(visit.request, () => forget(visit)) : deferIfSlow(visit.request, 'private', question(visit)),
});
