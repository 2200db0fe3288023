import { carried, integer } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Actor } from '../../core/turn.ts';
import type { Store, StoredAction } from '../../store/store.ts';
import { sheetById } from '../../table/crew.ts';
import type { Ship } from '../../table/state.ts';
import type { Campaign } from '../campaign.ts';
import { changesOf, readAction, seesSecret, subjectsOf, walkLog } from '../entries.ts';
import { perform } from '../perform.ts';
import { campaignOf, type StoreCommand, storeCommand } from '../visit.ts';

type SecretRoll = StoredAction & { sealed: string };

const options = { action: carried(integer('The secret roll', 1, 2 ** 31 - 2)) };

/** One refusal serves every cause, so that asking tells nothing about an action. */
async function secretRoll(store: Store, { info }: Campaign, actor: Actor, number: number): Promise<SecretRoll> {
  const action = await readAction(store, info.id, number);
  if (action && action.sealed !== null && seesSecret(action, actor)) return { ...action, sealed: action.sealed };
  return refuse('Only the roller and a GM can see or reveal a secret roll.');
}

/** A sheet that was open when the roll was worded, and is hidden now. */
async function hiddenSince(store: Store, { info, state }: Campaign, roll: SecretRoll): Promise<Ship | undefined> {
  for (const subject of subjectsOf(roll)) {
    const sheet = sheetById(state, subject);
    if (!sheet?.hidden) continue;
    const later = walkLog(store, { campaignId: info.id, after: roll.number, order: 'oldest', subject, changing: true });
    for await (const action of later) {
      const change = changesOf(action).find(({ id }) => id === subject);
      if ((change?.before as Ship | null | undefined)?.hidden === false) return sheet;
    }
  }
  return undefined;
}

const view = storeCommand({
  path: 'secret view',
  about: 'See a secret roll',
  unlisted: true,
  options,
  async run(visit, { action: number }) {
    const roll = await secretRoll(visit.services.store, campaignOf(visit), visit.actor, number);
    const sealed = roll.revealedBy === null && roll.undoneBy === null;
    return {
      private: {
        title: roll.undoneBy === null ? 'A secret roll' : 'A secret roll, since undone',
        lines: (roll.secret ?? roll.sealed).split('\n'),
        footer: `action ${number}`,
        rows: [sealed ? [{ label: 'Reveal', path: 'secret reveal', args: { action: number } }] : []],
      },
    };
  },
});

const reveal = storeCommand({
  path: 'secret reveal',
  about: 'Show a secret roll to everyone',
  unlisted: true,
  options,
  run: (visit, { action: number }) =>
    perform(visit.services, visit.request, campaignOf(visit), async (turn, campaign) => {
      const { store } = visit.services;
      const roll = await secretRoll(store, campaign, turn.actor, number);
      if (roll.revealedBy !== null)
        refuse(`That roll has already been revealed, as action ${roll.revealedBy} in /log.`);
      if (roll.undoneBy !== null) refuse('That roll was undone, so there is nothing to reveal.');
      const hidden = await hiddenSince(store, campaign, roll);
      if (hidden) refuse(`${hidden.name} has been hidden since that roll, and revealing it could show their numbers.`);
      for (const id of subjectsOf(roll)) turn.involve(id);
      return {
        public: { title: `Secret roll ${number} is revealed`, lines: roll.sealed.split('\n') },
        amend: { reveals: number },
        final: true,
      };
    }),
});

export const secretCommands: readonly StoreCommand[] = [view, reveal];
