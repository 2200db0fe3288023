import type { GameCommand } from '../core/command.ts';
import { fold } from '../core/names.ts';
import { editOptions, editSheet, showSheet } from './editing.ts';
import type { Game } from './game.ts';
import { shipOption } from './options.ts';
import { removalView, removeSheet } from './removal.ts';
import { command, type TableState } from './state.ts';

const SET = 'Numbers to change; name, about or hidden and its value; or scrap. Leave out for a form';

/** The ship commands that are the same in every game. */
export const shipCommands = (game: Game): GameCommand<TableState>[] => [
  command({
    path: 'ship new',
    about: 'Ask for a new ship by form',
    unlisted: true,
    options: {},
    run: () => ({
      form: { title: 'New ship', path: 'ship create', fields: [{ name: 'name', label: 'Name', required: true }] },
    }),
  }),
  command({
    path: 'ship show',
    about: "Show a ship's sheet, with buttons for what it can do",
    options: { ship: shipOption() },
    run: (turn, { ship }) => showSheet(game, turn, ship),
  }),
  command({
    path: 'ship edit',
    about: 'Rename, describe or scrap a ship; a GM can set any number',
    details: ['set:scrap takes the ship out of play; /undo brings it back.'],
    options: { ship: shipOption({ controlled: true }), ...editOptions, set: { ...editOptions.set, about: SET } },
    run(turn, { ship, ...edit }) {
      if (fold(edit.set ?? '') !== 'scrap')
        return editSheet(game, turn, ship, edit, { path: 'ship edit', args: { ship: ship.id } });
      return removalView(turn, ship, [`${ship.name} is scrapped.`], removeSheet(game, turn, ship));
    },
  }),
];
