import { bold, italic, type Text } from '../core/text.ts';
import type { Turn } from '../core/turn.ts';
import type { Button, Card, View } from '../core/view.ts';
import { DICE_MARK, dotted } from '../core/words.ts';
import { clockGauge, clockLine, openClocks } from './clocks/state.ts';
import { crewShip, isCharacter, NEW_SHIP } from './crew.ts';
import type { Game, SheetRules } from './game.ts';
import { describeItem, itemsOf } from './items/state.ts';
import type { Ship, TableState } from './state.ts';

export const PARTY: Button = { label: 'Party', path: 'party' };

/** Shows the crew's ship, or begins its first. */
export const shipButton = (game: Game, state: TableState): Button =>
  crewShip(state) ? { label: 'Ship', path: 'ship show' } : (game.firstHome?.button ?? NEW_SHIP);

export function undoButton({ actionNumber }: Turn<unknown>): Button {
  return { label: 'Undo', path: 'undo', args: { action: actionNumber } };
}

/** Faces stand on a line of their own that holds no other number. */
export const diceLine = (faces: readonly Text[]): Text => [DICE_MARK, faces.map((face) => [' ', face])];

export const noteLines = (note: string | undefined): Text[] => (note ? [italic(note)] : []);

export function rulesFor(game: Game, sheet: Readonly<Ship>): SheetRules<TableState, Ship> {
  return isCharacter(sheet) ? game.characters : game.ships;
}

/** A sheet's name and status, for the GM's eyes if it is hidden. */
export function fullStatusLine(game: Game, state: TableState, sheet: Readonly<Ship>): Text {
  const status = dotted(...rulesFor(game, sheet).status(state, sheet));
  return [bold(sheet.name), status && `: ${status}`];
}

export function publicStatusLine(game: Game, state: TableState, sheet: Readonly<Ship>): Text {
  return sheet.hidden ? [bold(sheet.name), ': numbers hidden'] : fullStatusLine(game, state, sheet);
}

/** The game's card for a character or ship, with what every sheet has: its description, portrait, items and clocks. */
export function sheetCard<State, Sheet extends Ship>(
  rules: Pick<SheetRules<State, Sheet>, 'card'>,
  state: State & TableState,
  sheet: Sheet,
): Card {
  const card = rules.card(state, sheet);
  const person = isCharacter(sheet);
  const portrait = person ? sheet.portrait : undefined;
  const items = { heading: person ? 'Pack' : 'Hold', lines: itemsOf(state, sheet.id).map(describeItem) };
  const clocks = person || sheet.npc ? [] : openClocks(state);
  const { picture } = card;
  return {
    ...card,
    picture:
      picture?.kind === 'ship' ? { ...picture, clocks: [...picture.clocks, ...clocks.map(clockGauge)] } : picture,
    speaker: portrait ? { name: sheet.name, portrait } : undefined,
    lines: [...noteLines(sheet.about), ...card.lines],
    sections: [...(card.sections ?? []), items, { heading: 'Clocks', lines: clocks.map(clockLine) }],
    self: person
      ? { path: 'character show', args: { name: sheet.id } }
      : { path: 'ship show', args: { ship: sheet.id } },
  };
}

/** Shows a change to a sheet to everyone, or to the GM alone if the sheet is hidden. */
export function aboutSheet(sheet: Readonly<Ship>, card: Card, log?: string): View {
  return sheet.hidden ? { private: card, secretLog: log } : { public: card, log };
}

/** A few lines on a change to a ship, with its sheet a press away. */
export function shipChanged(turn: Turn<unknown>, ship: Readonly<Ship>, ...lines: Text[]): View {
  const show = { label: 'Ship', path: 'ship show', args: { ship: ship.id } };
  return aboutSheet(ship, { lines, rows: [[show, undoButton(turn)]] });
}
