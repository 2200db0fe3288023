import { setImmediate as nextTick } from 'node:timers/promises';
import type { Database } from './database.ts';

const ACTIONS_AT_A_TIME = 1000;

/** Hides the campaign at once, then deletes its log in pieces so that other tables play on. */
export async function remove(database: Database, guildId: string, campaignId: string): Promise<void> {
  const latest = await database.prisma(async (models) => {
    const hidden = await models.campaign.updateMany({ where: { id: campaignId, guildId }, data: { live: false } });
    if (hidden.count === 0) return undefined;
    await models.channel.deleteMany({ where: { campaignId } });
    await models.board.deleteMany({ where: { campaignId } });
    const { _max } = await models.action.aggregate({ where: { campaignId }, _max: { number: true } });
    return _max.number ?? 0;
  });
  if (latest === undefined) return;

  for (let upTo = ACTIONS_AT_A_TIME; upTo < latest; upTo += ACTIONS_AT_A_TIME) {
    await database.prisma((models) => models.action.deleteMany({ where: { campaignId, number: { lte: upTo } } }));
    await nextTick();
  }
  await database.prisma((models) => models.campaign.deleteMany({ where: { id: campaignId } }));
}
