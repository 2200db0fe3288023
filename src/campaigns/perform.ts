import { createDraft, current } from 'immer';
import { refuse } from '../core/refusal.ts';
import type { View } from '../core/view.ts';
import { tallied } from '../dice/tally.ts';
import type { Amendments, Commit, CommitOutcome } from '../store/store.ts';
import type { TableTurn } from '../table/state.ts';
import { choresAfter } from './boards/chores.ts';
import type { Campaign } from './campaign.ts';
import { changesBetween, jsonOf, sizeAfter, withChanges } from './changes.ts';
import { recordAction, rolledAny, stamped, withoutUndo } from './record.ts';
import type { Reply, Request } from './request.ts';
import type { Services } from './services.ts';
import { openTurn } from './turn.ts';

const MOST_TRIES = 8;

/** Whoever saved a redelivered interaction first also answers it. */
const SILENCE: Reply = { send: async () => {} };

/** A view, with whatever its action does beyond the sheets. */
export interface Outcome extends View {
  amend?: Amendments;
  undoes?: number;
}

/** Edits the turn's state and says what happened. It runs again if another process wrote first. */
export type Edit = (turn: TableTurn, campaign: Campaign) => Outcome | Promise<Outcome>;

/** The one write path: run an edit on a draft, and save the difference with its log entry before replying. */
export function perform(services: Services, request: Request, target: Campaign, edit: Edit): Promise<Reply> {
  const { cache } = services;
  const { guildId, id } = target.info;
  return cache.exclusively(id, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const campaign = target.number === 0 ? target : await cache.latest(guildId, id);
      const reply = await attempt(services, request, campaign ?? refuse('That campaign has just been deleted.'), edit);
      if (reply) return reply;
    }
    return refuse('Too much changed at once, so that was not saved. Try it again.');
  });
}

async function attempt(
  services: Services,
  request: Request,
  campaign: Campaign,
  edit: Edit,
): Promise<Reply | undefined> {
  const { info, game } = campaign;
  const draft = createDraft(campaign.state);
  const { turn, trace } = openTurn(request, draft, campaign.number + 1, {
    dice: services.dice,
    now: services.clock.now(),
  });
  const view = await edit(turn, campaign);
  const changes = changesBetween(campaign.state, current(draft), game.kinds);
  const logged = view.log !== undefined || view.secretLog !== undefined;
  if (changes.length === 0 && !rolledAny(trace) && !logged && !view.amend) {
    return request.prepare(withoutUndo(view, turn.actionNumber), info.id);
  }

  const size = sizeAfter(campaign.size, changes);
  const tally = view.private || view.veiled ? campaign.tally : tallied(campaign.tally, trace.rolled);
  const action = recordAction(campaign, { request, turn, trace, view, changes, tally });
  const reply = request.prepare(stamped(action.undoable ? view : withoutUndo(view, action.number), action), info.id);
  const sheets = changes.map(({ kind, id, after }) => ({
    kind,
    id,
    data: after === null ? null : jsonOf(after),
  }));
  const state = withChanges(campaign.state, game.kinds, changes);
  const { channelId } = request;
  const chores = choresAfter({ game, before: campaign.state, after: state, changes, action, view, channelId });
  const outcome = await commit(services, {
    guildId: info.guildId,
    campaignId: info.id,
    action,
    sheets,
    chores,
    ...view.amend,
  });
  if (outcome !== 'saved') return outcome === 'duplicate' ? SILENCE : undefined;

  const saved: Campaign = {
    ...campaign,
    info: {
      ...info,
      name: view.amend?.rename ?? info.name,
      undoFloor: view.amend?.barsUndo ? action.number : info.undoFloor,
    },
    number: action.number,
    tally,
    state,
    size,
  };
  services.cache.keep(saved);
  for (const chore of chores) if ('dueAt' in chore) services.events.emit('scheduled', chore.dueAt.getTime());
  services.events.emit('saved', saved);
  return reply;
}

/** Unless the commit is known to be saved, the cached state cannot be trusted. */
async function commit({ store, cache }: Services, saving: Commit): Promise<CommitOutcome> {
  let outcome: CommitOutcome | undefined;
  try {
    outcome = await store.commit(saving);
    return outcome;
  } finally {
    if (outcome !== 'saved') cache.drop(saving.campaignId);
    if (saving.link ?? saving.unlink) cache.linksChanged();
  }
}
