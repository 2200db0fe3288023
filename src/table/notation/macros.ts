import type { GameCommand } from '../../core/command.ts';
import { newName, oneOf, required } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { insert } from '../../core/sheets.ts';
import { bold, code, italic } from '../../core/text.ts';
import { looksLikeNotation } from '../../dice/notation/parse.ts';
import { undoButton } from '../cards.ts';
import type { Game } from '../game.ts';
import { command, type TableState, type TableTurn } from '../state.ts';
import type { Macro } from './state.ts';
import { examples, isOnSheet, macroNamed, macrosOf, previewOf, readingFor } from './what.ts';

const MOST_MACROS = 100;
const HOW_TO_SAVE = 'Save one with /macro save name:Attack dice:1d20+5';

const diceOption = {
  ...required('The roll, such as 1d20+5 or 6x4d6kh3', (dice) => ({ dice, reading: readingFor(dice) })),
  suggest: (_: unknown, typed: string) => (typed === '' ? examples() : previewOf(typed)),
};

const macroOption = oneOf<TableTurn, Readonly<Macro>>({
  about: 'Which of your macros',
  noun: 'macro of yours',
  items: macrosOf,
  names: ({ name }) => name,
  detail: ({ dice }) => dice,
});

const save = (game: Game): GameCommand<TableState> =>
  command({
    path: 'macro save',
    about: 'Save a roll under a name, for you alone in this campaign',
    details: ['Then /roll and /odds take the name. Saving a name again replaces its roll.'],
    options: { name: newName('What to call it'), dice: diceOption },
    run(turn, { name, dice: { dice, reading } }) {
      if (looksLikeNotation(name)) refuse(`${name} would be read as dice. Start the name with a word.`);
      if (isOnSheet(game, turn, name)) refuse(`/roll already knows ${name} from the game. Choose another name.`);
      const older = macroNamed(turn, name);
      if (!older && macrosOf(turn).length >= MOST_MACROS) {
        refuse(`You have ${MOST_MACROS} macros, which is the most. Make room with /macro remove.`);
      }
      insert(turn.state.macros, { id: older?.id ?? turn.newId(), owner: turn.actor.id, name, dice });
      const lines = [
        ['Saved ', bold(name), ' as ', code(dice), older ? [', in place of ', code(older.dice)] : '', '.'],
      ];
      const roll = { label: 'Roll it', path: 'roll', args: { what: name } };
      const changed = older?.dice !== dice || older.name !== name;
      const rows = [changed ? [roll, undoButton(turn)] : [roll]];
      return { private: { lines: [...lines, italic(`Read as ${reading}`)], rows } };
    },
  });

const list = command({
  path: 'macro list',
  about: 'Your macros in this campaign',
  options: {},
  run(turn) {
    const macros = macrosOf(turn);
    if (macros.length === 0) return { private: { lines: [`You have no macros in this campaign. ${HOW_TO_SAVE}`] } };
    const choices = macros.map(({ name, dice }) => ({ label: name, value: name, detail: dice }));
    return {
      private: {
        title: 'Your macros',
        lines: macros.map(({ name, dice }) => [bold(name), ': ', code(dice)]),
        rows: [{ path: 'roll', fills: 'what', placeholder: 'Roll one', choices }],
        self: { path: 'macro list' },
      },
    };
  },
});

const remove = command({
  path: 'macro remove',
  about: 'Remove one of your macros',
  options: { name: macroOption },
  run(turn, { name: { id, name, dice } }) {
    delete turn.state.macros[id];
    return {
      private: { lines: [['Removed ', bold(name), ', which was ', code(dice), '.']], rows: [[undoButton(turn)]] },
    };
  },
});

export const macroCommands = (game: Game): GameCommand<TableState>[] => [save(game), list, remove];
