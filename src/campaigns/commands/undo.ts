import type { Choice } from '../../core/command.ts';
import { narrow } from '../../core/names.ts';
import { optional, readInteger, required } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Text } from '../../core/text.ts';
import type { Actor } from '../../core/turn.ts';
import type { Button } from '../../core/view.ts';
import { shortened } from '../../core/words.ts';
import type { Store, StoredAction } from '../../store/store.ts';
import { PARTY, publicStatusLine } from '../../table/cards.ts';
import { sheetById } from '../../table/crew.ts';
import { rivalOf } from '../../table/namesakes.ts';
import type { TableTurn } from '../../table/state.ts';
import type { Campaign } from '../campaign.ts';
import { type Change, writeSheet } from '../changes.ts';
import { changesOf, inBrief, readAction, subjectsOf, wordingFor } from '../entries.ts';
import { type Outcome, perform } from '../perform.ts';
import { restoration } from '../restore.ts';
import { campaignOf, requireWhole, storeCommand, type Visit } from '../visit.ts';

/** How far back `/undo` looks when no action is named, and for the action that stands in the way. */
const REACH = 1000;
const CANDIDATES = 25;
const BLOCKER_SEARCH = 200;

const undoPress = ({ number }: StoredAction): Button => ({
  label: `Undo action ${number}`,
  path: 'undo',
  args: { action: number },
});

/** Why this person may not undo the action, whatever has happened since. */
function objection(action: StoredAction, actor: Actor, { info }: Campaign): string | undefined {
  const name = `Action ${action.number}`;
  if (action.undoneBy !== null) return `${name} has already been undone.`;
  if (action.number <= info.undoFloor)
    return `${name} is from before an import or a removal of data, so it cannot be undone.`;
  if (!action.undoable) return `${name} is not something that can be undone.`;
  if (actor.isGm) return undefined;
  if (action.userId !== actor.id) return `${name} is not yours. Ask its player or a GM to undo it.`;
  return action.dice === '{}' ? undefined : `${name} rolled dice, so undoing it is the GM's call. Ask a GM.`;
}

function recent(store: Store, campaign: Campaign, userId: string | undefined): Promise<StoredAction[]> {
  return store.readLog({
    campaignId: campaign.info.id,
    after: campaign.number - REACH,
    order: 'newest',
    limit: CANDIDATES,
    userId,
  });
}

async function latestOwn(store: Store, campaign: Campaign, actor: Actor): Promise<StoredAction> {
  const own = (await recent(store, campaign, actor.id)).filter((action) => action.undoable && action.undoneBy === null);
  const [latest = refuse('You have no recent action to undo. /undo action: takes a number from /log.')] = own;
  const allowed = own.find((action) => objection(action, actor, campaign) === undefined);
  if (!allowed || allowed === latest || 'blockedBy' in restoration(campaign, changesOf(allowed))) return latest;
  // Someone who has just rolled means the roll, so an older action is offered and never taken unasked.
  const older = shortened(inBrief(wordingFor(allowed, actor) ?? ''), 200);
  return refuse(
    `${objection(latest, actor, campaign)} The latest that you can undo is action ${allowed.number} (${older}).`,
    [[undoPress(allowed)]],
  );
}

async function named(store: Store, campaign: Campaign, actor: Actor, number: number): Promise<StoredAction> {
  const action = await readAction(store, campaign.info.id, number);
  if (action && wordingFor(action, actor) !== null) return action;
  return refuse(`There is no action ${number} for you to undo. /log shows the numbers.`);
}

async function refuseBlocked(
  store: Store,
  campaign: Campaign,
  actor: Actor,
  action: StoredAction,
  sheet: { kind?: string; id: string },
): Promise<never> {
  const later = await store.readLog({
    campaignId: campaign.info.id,
    after: action.number,
    order: 'newest',
    limit: BLOCKER_SEARCH,
  });
  const touches = ({ kind, id }: Change): boolean => id === sheet.id && kind === (sheet.kind ?? kind);
  const blocker = later.find(
    (other) => other.undoneBy === null && other.undoes === null && changesOf(other).some(touches),
  );
  const wording = blocker && wordingFor(blocker, actor);
  if (!blocker || !wording)
    refuse(
      `Action ${action.number} cannot be undone, because a later action builds on it. A GM can edit the sheet instead.`,
    );
  return refuse(
    `Action ${action.number} cannot be undone while action ${blocker.number} builds on it (${shortened(inBrief(wording), 200)}). Undo that first.`,
    objection(blocker, actor, campaign) ? [] : [[undoPress(blocker)]],
  );
}

/** A removed or renamed sheet may have lost its name to another since. */
function requireOwnNames({ state }: TableTurn, changes: readonly Change[]): void {
  const nameIn = (sheet: unknown): unknown => (sheet as { name?: unknown } | null)?.name;
  for (const { id, before, after } of changes) {
    const taken = nameIn(before) !== nameIn(after) && rivalOf(state, id)?.name;
    if (taken)
      refuse(`That cannot be undone, because the name ${taken} has been taken. Rename or remove that one first.`);
  }
}

function undoView(turn: TableTurn, { game }: Campaign, action: StoredAction, changes: readonly Change[]): Outcome {
  const title = `Action ${action.number} is undone`;
  const shared = { undoes: action.number, final: true };
  const sheets = changes.flatMap(({ id }) => sheetById(turn.state, id) ?? []);
  const now = sheets.map((sheet): Text => ['Now ', publicStatusLine(game, turn.state, sheet)]);
  const was = inBrief(action.summary ?? action.secret ?? '');
  const card = { title, lines: [`Was: ${shortened(was, 600)}`, ...now], rows: [[PARTY]] };
  // The log does not repeat the words, so that removing a player's writing has one place to look.
  return action.summary === null
    ? { ...shared, private: card, secretLog: title }
    : { ...shared, public: card, log: title };
}

async function suggestActions(visit: Visit, typed: string): Promise<Choice[]> {
  const { actor, services } = visit;
  const campaign = campaignOf(visit);
  const actions = await recent(services.store, campaign, actor.isGm ? undefined : actor.id);
  const choices = actions
    .filter((action) => objection(action, actor, campaign) === undefined)
    .map((action) => ({ value: String(action.number), detail: inBrief(wordingFor(action, actor) ?? '') }));
  return narrow(typed, choices, ({ value, detail }) => [value, detail]);
}

export const undoCommand = storeCommand({
  path: 'undo',
  about: 'Take back your latest action, or a chosen one',
  details: [
    "A player can undo their own actions that rolled no dice. Undoing dice is the GM's call. Every undo stays in the log.",
  ],
  options: {
    action: optional({
      ...required('The number of the action, if not your latest', (raw) =>
        readInteger(raw.replace(/^(action|#)\s*/i, ''), 1, 2 ** 31 - 2),
      ),
      suggest: suggestActions,
    }),
  },
  run: (visit, { action: number }) =>
    perform(visit.services, visit.request, campaignOf(visit), async (turn, campaign) => {
      const { store } = visit.services;
      const { actor } = turn;
      requireWhole(campaign);
      const action =
        number === undefined ? await latestOwn(store, campaign, actor) : await named(store, campaign, actor, number);
      const reason = objection(action, actor, campaign);
      if (reason) refuse(reason);
      const plan = restoration(campaign, changesOf(action));
      if ('blockedBy' in plan) return refuseBlocked(store, campaign, actor, action, plan.blockedBy);
      for (const { kind, id, after } of plan.changes) writeSheet(turn.state, kind, id, after);
      requireOwnNames(turn, plan.changes);
      // Whom a secret roll was aimed at is part of the secret, and /log who would give it away.
      for (const id of action.sealed === null ? subjectsOf(action) : []) turn.involve(id);
      return undoView(turn, campaign, action, plan.changes);
    }),
});
