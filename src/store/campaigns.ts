import type { Database } from './database.ts';
import type { CampaignInfo, Location, StoredCampaign, StoredSheet } from './store.ts';

const LATEST_NUMBER = '(SELECT max(number) FROM "Action" WHERE "campaignId" = c.id)';

/** One statement, and so one snapshot. The campaign's own row borrows the sheets' columns. */
const LOAD = `
  SELECT c.game AS kind, c.name AS id, a.tally AS data, a.number, c."undoFloor"
  FROM "Campaign" c JOIN "Action" a ON a."campaignId" = c.id AND a.number = ${LATEST_NUMBER}
  WHERE c.id = ? AND c."guildId" = ? AND c.live
  UNION ALL
  SELECT kind, id, data, NULL, NULL FROM "Sheet" WHERE "campaignId" = ?`;

const LIST = `
  SELECT c.id, c."guildId", c.game, c.name, c."undoFloor", h.id AS "channelId"
  FROM "Campaign" c LEFT JOIN "Channel" h ON h."campaignId" = c.id
  WHERE c."guildId" = ? AND c.live
  ORDER BY c."createdAt", c.id, h.id`;

type LoadedRow = StoredSheet & ({ number: number; undoFloor: number } | { number: null });
type ListedCampaign = CampaignInfo & { channelIds: string[] };

export async function locate(database: Database, guildId: string, channelIds: readonly string[]): Promise<Location[]> {
  if (channelIds.length === 0) return [];
  return database.query({
    sql: `SELECT h.id AS "channelId", c.id AS "campaignId", ${LATEST_NUMBER} AS number
      FROM "Channel" h JOIN "Campaign" c ON c.id = h."campaignId"
      WHERE c."guildId" = ? AND c.live AND h.id IN (?${', ?'.repeat(channelIds.length - 1)})`,
    values: [guildId, ...channelIds],
  });
}

export async function load(database: Database, guildId: string, id: string): Promise<StoredCampaign | undefined> {
  const rows = await database.query<LoadedRow>({ sql: LOAD, values: [id, guildId, id] });
  const campaign = rows.find((row) => row.number !== null);
  if (!campaign) return undefined;
  const { kind: game, id: name, data: tally, number, undoFloor } = campaign;
  const sheets = rows.filter((row) => row !== campaign).map(({ kind, id, data }) => ({ kind, id, data }));
  return { id, guildId, game, name, undoFloor, number, tally, sheets };
}

export async function list(database: Database, guildId: string): Promise<ListedCampaign[]> {
  const rows = await database.query<CampaignInfo & { channelId: string | null }>({ sql: LIST, values: [guildId] });
  const campaigns = new Map<string, ListedCampaign>();
  for (const { channelId, ...info } of rows) {
    const campaign = campaigns.get(info.id) ?? { ...info, channelIds: [] };
    if (channelId !== null) campaign.channelIds.push(channelId);
    campaigns.set(info.id, campaign);
  }
  return [...campaigns.values()];
}
