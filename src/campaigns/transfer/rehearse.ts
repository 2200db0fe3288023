import { createDraft } from 'immer';
import { Refusal, refuse } from '../../core/refusal.ts';
import { rulesFor, sheetCard } from '../../table/cards.ts';
import { sheetById } from '../../table/crew.ts';
import type { Game } from '../../table/game.ts';
import { partyCard } from '../../table/party.ts';
import type { TableState } from '../../table/state.ts';
import type { Change } from '../changes.ts';
import type { Visit } from '../visit.ts';
import { checkEach } from './sheets.ts';

function attempt(step: () => void): void {
  try {
    step();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('it, or a sheet that goes with it, cannot be shown');
  }
}

/**
 * Asks the game itself what its schemas cannot say: each character and ship must show, and its numbers must be ones
 * that a GM could set. Nothing is sent or saved.
 */
export async function rehearse(visit: Visit, game: Game, state: TableState, sheets: readonly Change[]): Promise<void> {
  const { request, actor } = visit;
  const bodies = sheets.filter(({ kind }) => kind === 'characters' || kind === 'ships');
  await checkEach(bodies, ({ id }) =>
    attempt(() => {
      const draft = createDraft(state);
      const sheet = sheetById(state, id) ?? refuse('it is missing');
      const rules = rulesFor(game, sheet);
      const numbers = rules.asText(sheet);
      if (numbers)
        rules.edit({ ...visit, state: draft, actor: { ...actor, isGm: true } }, sheetById(draft, id) ?? sheet, numbers);
      request.prepare({ private: sheetCard(rules, state, sheet) }, undefined);
    }),
  );
  await checkEach([{ kind: 'party', id: '' }], () =>
    attempt(() => request.prepare({ private: partyCard(game, state) }, undefined)),
  );
}
