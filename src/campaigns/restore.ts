import { pointersIn } from '../core/sheets.ts';
import type { Campaign } from './campaign.ts';
import { type Change, everySheet, readSheet, sameSheet, withChanges } from './changes.ts';

/** The changes that take an action back, or the sheet whose later change stands in their way. */
export type Restoration = { changes: Change[] } | { blockedBy: { kind?: string; id: string } };

/**
 * An action can be taken back while each sheet that it touched is as it left it, and nothing would be left
 * pointing at a sheet that is gone. Offers never stand in the way: they stay replaced, or lapse.
 */
export function restoration({ state, game: { kinds } }: Campaign, done: readonly Change[]): Restoration {
  const changes: Change[] = [];
  for (const { kind, id, before, after } of done) {
    if (sameSheet(readSheet(state, kind, id), after)) changes.push({ kind, id, before: after, after: before });
    else if (!kinds[kind]?.lapses) return { blockedBy: { kind, id } };
  }

  const restored = withChanges(state, kinds, changes);
  const lasting = changes.filter(({ kind }) => !kinds[kind]?.lapses);
  const removed = lasting.filter(({ id, after }) => id !== '' && after === null).map(({ id }) => id);
  const exists = (id: string): boolean =>
    Object.entries(kinds).some(([kind, { many }]) => many && readSheet(restored, kind, id) !== null);

  const stranded = [
    ...changes.map(({ kind, id, after }) => ({
      kind,
      id,
      sheet: after,
      lost: pointersIn(after).find((pointer) => !exists(pointer)),
    })),
    ...(removed.length > 0 ? everySheet(restored, kinds) : [])
      .filter(({ sheet }) => pointersIn(sheet).some((pointer) => removed.includes(pointer)))
      .map((holder) => ({ ...holder, lost: holder.id })),
  ];
  for (const { kind, id, sheet, lost } of stranded) {
    if (lost === undefined) continue;
    if (!kinds[kind]?.lapses) return { blockedBy: lost === id ? { kind, id } : { id: lost } };
    changes.push({ kind, id, before: sheet, after: null });
  }
  return { changes };
}
