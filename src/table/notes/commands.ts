import type { GameCommand, Option } from '../../core/command.ts';
import { LIMITS } from '../../core/limits.ts';
import { fold, narrow } from '../../core/names.ts';
import { flag, optional, required, text } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { insert } from '../../core/sheets.ts';
import { bold } from '../../core/text.ts';
import type { Card, Menu } from '../../core/view.ts';
import { dotted, shortened } from '../../core/words.ts';
import { undoButton } from '../cards.ts';
import { requireCrew } from '../crew.ts';
import { command, type TableState, type TableTurn } from '../state.ts';
import { aboutWriting, listWriting, mayChange, numberOf, requireAuthor, requireShare, visibleTo } from '../writing.ts';
import type { Note } from './state.ts';

const NOTES_EACH = 500;
const IN_ONE_MENU = 25;

const excerpt = (note: Readonly<Note>): string =>
  dotted(note.secret && 'secret', shortened(note.text, 80).replaceAll('\n', ' '));

const removable = ({ actor, state }: TableTurn): Readonly<Note>[] =>
  visibleTo(actor, state.notes)
    .filter((note) => mayChange(actor, note))
    .reverse();

function removalMenu(notes: readonly Readonly<Note>[]): Menu {
  const choices = notes.map((note) => ({ label: `${numberOf(note)}: ${excerpt(note)}`, value: `${numberOf(note)}` }));
  return { path: 'note remove', fills: 'text', placeholder: 'Remove a note', choices };
}

/** A number only ever means the note of that number, so an old menu cannot remove one that mentions it. */
function findNote(typed: string, turn: TableTurn): Readonly<Note> {
  const wanted = fold(typed);
  const [, number] = /^(?:note |#)?(\d+)$/.exec(wanted) ?? [];
  const found = visibleTo(turn.actor, turn.state.notes).filter((note) =>
    number ? numberOf(note) === Number(number) : fold(note.text).includes(wanted),
  );
  const [note = refuse('There is no such note. /note list shows their numbers.'), another] = found;
  if (another) refuse(`${found.length} notes say that. Which do you mean?`, [removalMenu(found.slice(-IN_ONE_MENU))]);
  requireAuthor(turn, note, 'note');
  return note;
}

const whichNote: Option<TableTurn, Readonly<Note>> = {
  ...required("The note's number, or some of its words", findNote),
  suggest: (turn, typed) =>
    narrow(typed, removable(turn), (note) => [`${numberOf(note)}`, note.text]).map((note) => ({
      value: `${numberOf(note)}`,
      detail: excerpt(note),
    })),
};

function notesCard(notes: readonly Readonly<Note>[], secret: boolean): Card {
  const lines = notes.map((note) => [bold(numberOf(note)), ` · ${note.text}`]);
  return {
    title: secret ? 'Secret notes' : 'Notes',
    lines: lines.length > 0 ? lines.reverse() : ['The table has no notes. /note add writes one.'],
    self: { path: 'note list' },
  };
}

export const noteCommands: GameCommand<TableState>[] = [
  command({
    path: 'note add',
    about: 'Write down a name, a clue or a debt',
    options: { text: text('What to remember', LIMITS.textLength), secret: flag('Show it only to you and the GM') },
    run(turn, written) {
      requireCrew(turn);
      requireShare(turn, turn.state.notes, NOTES_EACH, 'note');
      const note = insert(turn.state.notes, { id: turn.newId(), owner: turn.actor.id, ...written });
      const rows = [[{ label: 'Notes', path: 'note list' }, undoButton(turn)]];
      return aboutWriting(note, { title: `Note ${numberOf(note)}`, lines: [note.text], rows });
    },
  }),
  command({
    path: 'note list',
    about: 'Show the notes, newest first',
    options: {},
    run: ({ actor, state }) => listWriting(visibleTo(actor, state.notes), notesCard),
  }),
  command({
    path: 'note remove',
    about: "Remove one of your notes; a GM can remove anyone's",
    options: { text: optional(whichNote) },
    run(turn, { text: note }) {
      if (!note) {
        const notes = removable(turn);
        if (notes.length === 0) refuse('You have no notes to remove. /note add writes one.');
        return { private: { lines: ['Which note?'], rows: [removalMenu(notes)], self: { path: 'note remove' } } };
      }
      delete turn.state.notes[note.id];
      return aboutWriting(note, { lines: [`Note ${numberOf(note)} is removed.`], rows: [[undoButton(turn)]] });
    },
  }),
];
