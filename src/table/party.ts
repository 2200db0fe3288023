import type { GameCommand } from '../core/command.ts';
import { scan, snapshot } from '../core/sheets.ts';
import type { Text } from '../core/text.ts';
import type { Button, Card, View } from '../core/view.ts';
import { fullStatusLine, publicStatusLine, shipButton } from './cards.ts';
import { clockLine, openClocks } from './clocks/state.ts';
import { awayMode, crewOf, NEW_CHARACTER } from './crew.ts';
import type { Game } from './game.ts';
import { describeItem, itemsOf } from './items/state.ts';
import { command, type TableState, type TableTurn } from './state.ts';
import { waitButtons, waitLine, waitsIn } from './waiting.ts';

export const PARTY_ABOUT = "Everyone's state on one screen, and who is being waited for";

/** Everyone's state as the players may see it. */
export function partyCard(game: Game, state: TableState): Card {
  const crew = crewOf(state);
  const waits = waitsIn(game, state);
  const ships = scan(state.ships);
  const status = (sheet: (typeof ships)[number]): Text => publicStatusLine(game, state, sheet);
  const sheetButtons: Button[] = [
    crew.length > 0 ? { label: 'My sheet', path: 'character show' } : NEW_CHARACTER,
    shipButton(game, state),
    { label: 'Log', path: 'log' },
  ];
  return {
    title: 'The party',
    lines: [
      ...waits.map((wait) => waitLine(state, wait)),
      ...crew.map((character) => [status(character), awayMode(state, character) ? ' (away)' : '']),
      ...(crew.length === 0 ? ['Nobody has a character yet.'] : []),
    ],
    sections: [
      { heading: game.shipsHeading ?? 'Ships', lines: ships.map(status) },
      { heading: 'In common', lines: itemsOf(state, null).map(describeItem) },
      { heading: 'Clocks', lines: openClocks(state).map(clockLine) },
      {
        heading: 'NPCs',
        lines: scan(state.characters)
          .filter(({ npc }) => npc)
          .map(status),
      },
    ],
    rows: [sheetButtons, waitButtons(waits)],
    self: { path: 'party' },
  };
}

/** The public card, and for a GM the hidden numbers in private. */
export function partyView(game: Game, { state: draft, actor }: TableTurn): View {
  const state = snapshot(draft);
  const hidden = actor.isGm ? [...scan(state.characters), ...scan(state.ships)].filter((sheet) => sheet.hidden) : [];
  const lines = hidden.map((sheet) => fullStatusLine(game, state, sheet));
  return {
    public: partyCard(game, state),
    private: lines.length > 0 ? { title: 'Hidden from the players', lines, self: { path: 'party' } } : undefined,
  };
}

export const partyCommands = (game: Game): GameCommand<TableState>[] => [
  command({
    path: 'party',
    about: PARTY_ABOUT,
    options: {},
    run: (turn) => partyView(game, turn),
  }),
];
