import { createDraft } from 'immer';
import { invoke } from '../../core/command.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { rulesFor, sheetCard } from '../../table/cards.ts';
import { sheetById } from '../../table/crew.ts';
import type { Game } from '../../table/game.ts';
import type { TableState, TableTurn } from '../../table/state.ts';
import type { Change } from '../changes.ts';
import type { Visit } from '../visit.ts';
import { refuseFile } from './read.ts';
import { checkEach } from './sheets.ts';

/** As long as a real one, since it takes up room in every button. */
const A_CAMPAIGN_ID = 'campaign';

/** No command is troubled by a number up to this, and a sound sheet must not be refused for how its text reads back. */
const HARMLESS = 100;

function holdsLargeNumber(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) > HARMLESS;
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsLargeNumber);
}

/**
 * Asks the game itself what its schemas cannot say: each screen must show, and any large numbers of a character or ship
 * must be ones that a GM could set. Nothing is sent or saved.
 */
export async function rehearse(visit: Visit, game: Game, state: TableState, sheets: readonly Change[]): Promise<void> {
  const { request, services, actor } = visit;
  const gmTurn = (): TableTurn => ({ ...visit, state: createDraft(state), actor: { ...actor, isGm: true }, typed: {} });

  const bodies = sheets.filter(({ kind }) => kind === 'characters' || kind === 'ships');
  await checkEach(bodies, ({ id }) => {
    const turn = gmTurn();
    const sheet = sheetById(turn.state, id) ?? refuse('it is missing');
    const rules = rulesFor(game, sheet);
    try {
      request.prepare({ private: sheetCard(rules, state, sheetById(state, id) ?? sheet) }, A_CAMPAIGN_ID);
      if (holdsLargeNumber(sheet)) rules.edit(turn, sheet, rules.asText(sheet));
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal('it, or a sheet that goes with it, cannot be shown');
    }
  });

  const paths = services.catalog.signatures(game).map(({ path }) => path);
  for (const path of new Set(paths.filter((each) => each === 'party' || each.endsWith(' show')))) {
    for (const command of services.catalog.gameCommands(game, path)) {
      try {
        request.prepare(invoke(command, gmTurn()), A_CAMPAIGN_ID);
      } catch (error) {
        // A refusal only says that there is nothing to show, as when no fight is on.
        if (!(error instanceof Refusal)) refuseFile('its sheets', `/${path} could not show them`);
      }
    }
  }
}
