import { carried, integer, optional } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Actor } from '../../core/turn.ts';
import { count } from '../../core/words.ts';
import { requireGm } from '../../table/crew.ts';
import type { TableState } from '../../table/state.ts';
import { actorIn, type Campaign } from '../campaign.ts';
import { changesOf, walkLog } from '../entries.ts';
import { longJob } from '../slow.ts';
import { FILE_LIMITS } from '../transfer/format.ts';
import { exportText } from '../transfer/write.ts';
import { fileStem, megabytes, pack, requireUploads } from '../upload.ts';
import { campaignOf, storeCommand, type Visit } from '../visit.ts';
import { campaignName, findCampaign } from './directory.ts';

/** Actions differ in size, so a shorter export aims well under the limit. */
const MARGIN = 0.8;

/** If the sheet that names the GMs is damaged, the log's latest copy of it decides. */
async function exporter({ request, services }: Visit, { info, game, state, damaged }: Campaign): Promise<Actor> {
  if (!damaged.some(({ kind }) => kind === 'gms')) return actorIn(state, request.user);
  for await (const action of walkLog(services.store, { campaignId: info.id, order: 'newest', changing: 'gms' })) {
    const change = changesOf(action).find(({ kind }) => kind === 'gms');
    if (!change) continue;
    const gms = game.kinds.gms?.schema.safeParse(change.after).data as TableState['gms'] | undefined;
    if (gms) return actorIn({ ...state, gms }, request.user);
    break;
  }
  return refuse(
    "The record of this campaign's GMs is damaged, so nobody can export it. Ask Bosun's host for a backup.",
  );
}

function refuseTooLarge({ info }: Campaign, limit: string, fitting: number): never {
  const press = {
    label: `Export with the latest ${fitting} actions`,
    path: 'campaign export',
    args: { name: info.id, latest: fitting },
  };
  const way =
    fitting > 0
      ? 'You can export every sheet with the newer part of the log, and keep the whole story with Download in /log.'
      : "Remove some sheets, or ask Bosun's host for a backup.";
  return refuse(`${info.name} is over ${limit}, so no file was made. ${way}`, fitting > 0 ? [[press]] : []);
}

export const exportCommand = storeCommand({
  path: 'campaign export',
  about: 'GM: save the whole campaign, with its log and its secrets, as one file',
  details: ['A file that is too large to upload is gzipped. /campaign import reads either kind, on any server.'],
  withoutCampaign: true,
  options: {
    name: optional(campaignName("Which campaign, if not this channel's")),
    latest: carried(optional(integer('How many actions to keep', 1, FILE_LIMITS.lastAction))),
  },
  async run(visit, { name, latest }) {
    const { request } = visit;
    const { store, clock } = visit.services;
    const campaign = name === undefined ? campaignOf(visit) : await findCampaign(visit, name);
    const { info, damaged } = campaign;
    requireGm({ actor: await exporter(visit, campaign) }, `export ${info.name}`);
    requireUploads(request);
    return longJob(request, async () => {
      const stored = (await store.load(info.guildId, info.id)) ?? refuse('That campaign has just been deleted.');
      const kept = Math.min(latest ?? stored.number, stored.number);
      const now = clock.now();
      const fileName = `${fileStem(info.name)}-${new Date(now).toISOString().slice(0, 10)}.json`;
      const uploadLimit = Math.min(request.uploadLimit, FILE_LIMITS.upload);
      const { file, plainSize } = await pack(
        fileName,
        exportText(store, stored, stored.number - kept, now),
        uploadLimit,
      );

      const share = Math.min(uploadLimit / file.bytes.length, FILE_LIMITS.plain / plainSize);
      if (share < 1) {
        const limit =
          plainSize > FILE_LIMITS.plain
            ? `the ${megabytes(FILE_LIMITS.plain)} that an import can read`
            : `this server's upload limit of ${megabytes(uploadLimit)}, even gzipped`;
        refuseTooLarge(campaign, limit, Math.floor(kept * share * MARGIN));
      }
      const lines = [
        `Every sheet, and ${kept < stored.number ? `only the latest ${count(kept, 'action')} of the log` : 'the whole log'}.`,
        "It holds the GM's secrets and the players' Discord ids, so share it with care. /campaign import reads it.",
        ...damaged.map(({ kind, id }) => `Damaged, and to be mended in the file before an import: ${kind} ${id}`),
      ];
      return { private: { title: `${info.name} is exported`, lines, file } };
    });
  },
});
