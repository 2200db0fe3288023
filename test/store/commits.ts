import type { Commit, Store, StoredAction } from '../../src/store/store.ts';

export const GUILD = '100';

export function action(campaignId: string, number: number, fields: Partial<StoredAction> = {}): StoredAction {
  return {
    number,
    interactionId: `${campaignId}-${number}`,
    at: new Date(Date.UTC(2026, 5, 1, 12, 0, number, 123)),
    userId: 'mal',
    userName: 'Mal',
    byGm: false,
    path: 'roll',
    subjects: '',
    summary: 'Mal rolled',
    secret: null,
    words: 'mal rolled',
    dice: '[]',
    changes: '[]',
    tally: `[${number}]`,
    notable: false,
    undoable: true,
    undoes: null,
    undoneBy: null,
    sealed: null,
    revealedBy: null,
    ...fields,
  };
}

type Extras = Partial<Omit<Commit, 'action'>> & { action?: Partial<StoredAction> };

export function next(campaignId: string, number: number, extras: Extras = {}): Commit {
  return { guildId: GUILD, campaignId, sheets: [], ...extras, action: action(campaignId, number, extras.action) };
}

export function first(id: string, extras: Extras = {}): Commit {
  const create = { id, guildId: GUILD, game: 'cards', name: `Campaign ${id}`, undoFloor: 1 };
  return next(id, 1, { create, link: `channel-${id}`, ...extras });
}

export function plainRolls(campaignId: string, from: number, to: number): Commit[] {
  return Array.from({ length: to - from + 1 }, (_, index) => next(campaignId, from + index));
}

export async function commitAll(store: Store, commits: Commit[]) {
  for (let start = 0; start < commits.length; start += 100) {
    await Promise.all(commits.slice(start, start + 100).map(store.commit));
  }
}
