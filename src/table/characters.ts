import type { GameCommand } from '../core/command.ts';
import { entity, withFallback } from '../core/options.ts';
import { refuse } from '../core/refusal.ts';
import { select } from '../core/sheets.ts';
import { mentionUser } from '../core/text.ts';
import { aboutSheet, undoButton } from './cards.ts';
import { activeCharacter, playerOf } from './crew.ts';
import { editOptions, editSheet, showSheet } from './editing.ts';
import type { Game } from './game.ts';
import { actingOption, characterOption, requireActive } from './options.ts';
import { removalView, removeSheet } from './removal.ts';
import { command, type TableState } from './state.ts';

const WHICH = 'Which character, if not your active one';

/** The character commands that are the same in every game. Each game declares its own `create`. */
export const characterCommands = (game: Game): GameCommand<TableState>[] => [
  command({
    path: 'character new',
    about: 'Ask for a new character by form',
    unlisted: true,
    options: {},
    run: () => ({
      form: {
        title: 'New character',
        path: 'character create',
        fields: [
          { name: 'name', label: 'Name', required: true },
          { name: 'stats', label: 'Stats (leave empty to be guided)', hint: game.statsExample, long: true },
        ],
      },
    }),
  }),
  command({
    path: 'character show',
    about: 'Show a sheet, with buttons that roll its skills',
    options: { name: withFallback(characterOption(WHICH), requireActive) },
    run: (turn, { name: character }) => showSheet(game, turn, character),
  }),
  command({
    path: 'character edit',
    about: 'Change a name, description or portrait; a GM can set any number',
    options: { name: actingOption(WHICH), ...editOptions },
    run: (turn, { name: character, ...edit }) =>
      editSheet(game, turn, character, edit, { path: 'character edit', args: { name: character.id } }),
  }),
  command({
    path: 'character switch',
    about: 'Choose which of your characters acts when you name none',
    options: { name: characterOption('The character to play', { controlled: true }) },
    run({ state, actor }, { name: character }) {
      playerOf(state, actor.id).active = character.id;
      const sheet = { label: 'Sheet', path: 'character show', args: { name: character.id } };
      return aboutSheet(character, { lines: [`${character.name} is now the active character.`], rows: [[sheet]] });
    },
  }),
  command({
    path: 'character transfer',
    about: 'Hand a character to another player',
    options: { user: entity('user', 'The new player'), name: actingOption(WHICH) },
    run(turn, { name: character, user }) {
      if (character.owner === user.id) refuse(`${character.name} is theirs already. Name another player.`);
      if (character.hidden)
        refuse(`${character.name} is hidden. Reveal them first with /character edit set:hidden: no`);
      for (const player of select(turn.state.players, ({ active }) => active === character.id))
        player.active = undefined;
      Object.assign(character, { owner: user.id, npc: false });
      playerOf(turn.state, user.id).active ??= character.id;
      return {
        public: {
          lines: [[`${character.name} is now played by `, mentionUser(user.id), '.']],
          rows: [[undoButton(turn)]],
        },
        log: `${character.name} goes to another player.`,
      };
    },
  }),
  command({
    path: 'character retire',
    about: 'Take a character out of play; /undo brings them back',
    options: { name: actingOption(WHICH) },
    run(turn, { name: character }) {
      const wasActive = activeCharacter(turn)?.id === character.id;
      const lines = [`${character.name} leaves the story.`];
      const sequel = removeSheet(game, turn, character);
      const next = wasActive ? activeCharacter(turn) : undefined;
      if (next) lines.push(`${next.name} is now the active character.`);
      return removalView(turn, character, lines, sequel);
    },
  }),
];
