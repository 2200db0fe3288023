import { bold } from '../../core/text.ts';
import { inBrief, wordingFor } from '../entries.ts';
import { campaignOf, type StoreCommand, storeCommand } from '../visit.ts';

const PAGE = 10;

const log = storeCommand({
  path: 'log',
  about: "The campaign's history",
  options: {},
  async run(visit) {
    const actions = await visit.services.store.readLog({
      campaignId: campaignOf(visit).info.id,
      order: 'newest',
      limit: PAGE,
    });
    const lines = actions.flatMap((action) => {
      const wording = wordingFor(action, visit.actor);
      const author = `${action.userName}${action.byGm ? ' (GM)' : ''}`;
      return wording === null
        ? []
        : [[bold(action.number), ` ${author}: ${inBrief(wording)}`, action.undoneBy ? ' (undone)' : '']];
    });
    return { private: { title: 'Log', lines } };
  },
});

export const logCommands: readonly StoreCommand[] = [log];
