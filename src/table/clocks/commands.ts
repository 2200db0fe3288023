import type { GameCommand, Option } from '../../core/command.ts';
import { findNamed, fold, narrow, pick } from '../../core/names.ts';
import { flag, integer, newName, required, withDefault } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { insert, isSheetId } from '../../core/sheets.ts';
import { bold } from '../../core/text.ts';
import type { Button, Card, View } from '../../core/view.ts';
import { dotted } from '../../core/words.ts';
import { undoButton } from '../cards.ts';
import { requireCrew } from '../crew.ts';
import { command, type TableState, type TableTurn } from '../state.ts';
import { aboutWriting, listWriting, mayChange, numberOf, requireAuthor, requireShare, visibleTo } from '../writing.ts';
import { type Clock, clockLine, MOST_SEGMENTS, openClocks } from './state.ts';

const USUAL_SEGMENTS = 6;
const CLOCKS_EACH = 100;

/** A player may give a clock a secret one's name without knowing it, so a GM can see two of one name. */
function labelled({ actor, state }: TableTurn): { clock: Readonly<Clock>; label: string }[] {
  const clocks = visibleTo(actor, state.clocks);
  const names = clocks.map(({ name }) => fold(name));
  const shared = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  return clocks.map((clock) => ({
    clock,
    label: clock.secret && shared.has(fold(clock.name)) ? `${clock.name} (secret ${numberOf(clock)})` : clock.name,
  }));
}

const clockOption: Option<TableTurn, Clock> = {
  ...required('Which clock', (raw, turn: TableTurn) => {
    const known = labelled(turn);
    const found = isSheetId(raw)
      ? known.find(({ clock }) => clock.id === raw)
      : pick(raw, known, { noun: 'clock', names: ({ label }) => label, advice: '/clock add makes a new one.' });
    const clock = (found && turn.state.clocks[found.clock.id]) ?? refuse('That clock is gone. See /clock show.');
    requireAuthor(turn, clock, 'clock');
    return clock;
  }),
  suggest(turn, typed) {
    const own = labelled(turn).filter(({ clock }) => mayChange(turn.actor, clock));
    return narrow(typed, own, ({ label }) => label).map(({ clock, label }) => ({
      value: label,
      detail: dotted(`${clock.filled}/${clock.segments}`, clock.secret && 'secret'),
    }));
  },
};

function requireNewName(others: readonly Readonly<Clock>[], name: string): void {
  const taken = findNamed(others, name);
  if (taken) refuse(`There is already a clock called ${taken.name}. Remove that one first, or use another name.`);
}

function clockView(turn: TableTurn, clock: Clock, title?: string): View {
  const full = clock.filled === clock.segments;
  const name = clock.id;
  const buttons: Button[] = [
    full
      ? { label: 'Remove', path: 'clock remove', args: { name } }
      : { label: 'Tick', path: 'clock tick', args: { name } },
    ...(clock.secret ? [{ label: 'Reveal', path: 'clock reveal', args: { name } }] : []),
    undoButton(turn),
  ];
  const lines = [clockLine(clock), ...(full ? [bold('The clock is full.')] : [])];
  return { ...aboutWriting(clock, { title, lines, rows: [buttons] }), notable: full && !clock.secret };
}

function clocksCard(clocks: readonly Readonly<Clock>[], secret: boolean): Card {
  const choices = clocks
    .filter(({ filled, segments }) => filled < segments)
    .map(({ id, name }) => ({ label: name, value: id }));
  return {
    title: secret ? 'Secret clocks' : 'Clocks',
    lines: clocks.length > 0 ? clocks.map(clockLine) : ['The table has no clocks. /clock add makes one.'],
    rows: [{ path: 'clock tick', fills: 'name', placeholder: 'Tick a clock', choices }],
    self: { path: 'clock show' },
  };
}

export const clockCommands: GameCommand<TableState>[] = [
  command({
    path: 'clock add',
    about: 'Start a clock that fills as a project or a danger draws near',
    details: ['Whoever adds a clock, and any GM, can tick or remove it.'],
    options: {
      name: newName('What the clock measures'),
      segments: withDefault(integer(`How many segments, if not ${USUAL_SEGMENTS}`, 1, MOST_SEGMENTS), USUAL_SEGMENTS),
      secret: flag('Show it only to you and the GM'),
    },
    run(turn, { name, segments, secret }) {
      const { state, actor } = turn;
      requireCrew(turn);
      requireShare(turn, state.clocks, CLOCKS_EACH, 'clock');
      requireNewName(visibleTo(actor, state.clocks), name);
      const clock = insert(state.clocks, { id: turn.newId(), owner: actor.id, secret, name, segments, filled: 0 });
      return clockView(turn, clock, 'A new clock');
    },
  }),
  command({
    path: 'clock tick',
    about: 'Fill segments of a clock, or empty them with a negative amount',
    options: {
      name: clockOption,
      amount: withDefault(integer('How many segments, if not 1', -MOST_SEGMENTS, MOST_SEGMENTS), 1),
    },
    run(turn, { name: clock, amount }) {
      const filled = Math.max(0, Math.min(clock.segments, clock.filled + amount));
      if (amount === 0) refuse('An amount of 0 changes nothing. Leave it out to tick one segment.');
      if (filled === clock.filled && amount < 0) refuse(`${clock.name} is already empty. A positive amount fills it.`);
      if (filled === clock.filled) refuse(`${clock.name} is already full. A negative amount winds it back.`);
      clock.filled = filled;
      return clockView(turn, clock);
    },
  }),
  command({
    path: 'clock show',
    about: 'Show the clocks',
    options: {},
    run: ({ actor, state }) => listWriting(visibleTo(actor, state.clocks), clocksCard),
  }),
  command({
    path: 'clock reveal',
    about: 'Show a secret clock to the table from now on',
    unlisted: true,
    options: { name: clockOption },
    run(turn, { name: clock }) {
      if (!clock.secret) refuse(`${clock.name} is already open. /clock show lists it.`);
      requireNewName(openClocks(turn.state), clock.name);
      clock.secret = false;
      return clockView(turn, clock, 'A clock is revealed');
    },
  }),
  command({
    path: 'clock remove',
    about: 'Remove a clock',
    options: { name: clockOption },
    run(turn, { name: clock }) {
      delete turn.state.clocks[clock.id];
      return aboutWriting(clock, { lines: [`The clock ${clock.name} is removed.`], rows: [[undoButton(turn)]] });
    },
  }),
];
