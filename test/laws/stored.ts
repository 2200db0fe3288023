import { onTestFinished } from 'vitest';
import { parseCampaign } from '../../src/campaigns/campaign.ts';
import { everySheet } from '../../src/campaigns/changes.ts';
import type { Channel } from '../../src/practice/stand-in/world.ts';
import { openStore } from '../../src/store/open.ts';
import type { Game } from '../../src/table/game.ts';
import type { Table } from '../support/table.ts';

/** Reads what is really in the database, past the bot's cache. */
export async function watchStore(table: Table, game: Game) {
  const store = await openStore(table.databaseUrl);
  onTestFinished(() => store.close());
  return async (channel: Channel = table.home) => {
    const guildId = channel.guild?.id ?? '';
    const [{ campaignId = '' } = {}] = await store.locate(guildId, [channel.id]);
    const stored = await store.load(guildId, campaignId);
    if (!stored) throw new Error(`#${channel.name} has no campaign.`);
    const campaign = parseCampaign(stored, game);
    const sheets = everySheet(campaign.state, game.kinds);
    const lasting = sheets.filter(({ kind }) => !game.kinds[kind]?.lapses);
    return {
      ...campaign,
      sheets,
      lasting: Object.fromEntries(lasting.map(({ kind, id, sheet }) => [`${kind} ${id}`, sheet])),
      log: (limit = 100_000) => store.readLog({ campaignId, order: 'newest', limit }),
    };
  };
}
