import { z } from 'zod';
import { declarer } from '../../../src/core/command.ts';
import { readInteger, word } from '../../../src/core/options.ts';
import { refuse } from '../../../src/core/refusal.ts';
import { insert, many, type StateOf, select } from '../../../src/core/sheets.ts';
import { bold } from '../../../src/core/text.ts';
import type { Turn } from '../../../src/core/turn.ts';
import { track } from '../../../src/core/words.ts';
import { rollOne } from '../../../src/dice/dice.ts';
import { aboutSheet, diceLine, sheetCard, undoButton } from '../../../src/table/cards.ts';
import { createCharacterOptions, newCharacter } from '../../../src/table/creation.ts';
import { requireGm } from '../../../src/table/crew.ts';
import type { Game, SheetRules } from '../../../src/table/game.ts';
import { actingOption } from '../../../src/table/options.ts';
import { characterFields, tableKinds } from '../../../src/table/state.ts';

// Bilge: roll a d6 at or under your Grit to bail out the boat. Fail, and lose a point of it.
const MOST_GRIT = 5;

const kinds = { ...tableKinds, characters: many(z.object({ ...characterFields, grit: z.int() })) };
type State = StateOf<typeof kinds>;
type Sailor = State['characters'][string];

const command = declarer<Turn<State>>();
const readGrit = (text: string) => readInteger(text, 0, MOST_GRIT, 'Grit');

const sailors: SheetRules<State, Sailor> = {
  status: (_, { grit }) => [track('Grit', grit, MOST_GRIT)],
  card: (state, sailor) => ({
    title: sailor.name,
    lines: sailors.status(state, sailor),
    rows: [[{ label: 'Bail', path: 'roll', args: { what: 'bail', as: sailor.id } }]],
  }),
  edit(turn, sailor, text) {
    requireGm(turn, 'change Grit');
    sailor.grit = readGrit(text);
  },
  asText: ({ grit }) => String(grit),
};

const create = command({
  path: 'character create',
  about: 'Make a sailor',
  options: createCharacterOptions,
  run(turn, { stats = '3', ...identity }) {
    const sailor = insert(turn.state.characters, { ...newCharacter(turn, identity), grit: readGrit(stats) });
    return aboutSheet(sailor, sheetCard(sailors, turn.state, sailor));
  },
});

const roll = command({
  path: 'roll',
  about: 'Bail out the boat',
  options: { what: word('What you do', 'action', ['bail']), as: actingOption<State>() },
  run(turn, { as: sailor }) {
    if (sailor.grit === 0) refuse(`${sailor.name} has no Grit left, and needs a rest.`);
    const face = rollOne(turn.dice, 6);
    const outcome = face <= sailor.grit ? 'Dry' : 'Wet';
    if (outcome === 'Wet') sailor.grit--;
    const lines = [diceLine([bold(face)]), outcome, ...sailors.status(turn.state, sailor)];
    return { ...aboutSheet(sailor, { title: `${sailor.name} bails`, lines, rows: [[undoButton(turn)]] }), outcome };
  },
});

export const bilge: Game<State> = {
  id: 'bilge',
  name: 'Bilge',
  pitch: 'one number and a leaking boat',
  kinds,
  commands: [create, roll],
  settings: [],
  topics: [{ name: 'Rules', lines: ['Roll at or under your Grit, or lose a point of it.'] }],
  statsExample: '3',
  sample: [{ seat: 1, command: '/character create name:Pip stats:3' }],
  characters: sailors,
  ships: { status: () => [], card: (_, { name }) => ({ title: name, lines: [] }), edit() {}, asText: () => '' },
  waiting: () => [],
  release() {},
  onRest({ state }) {
    for (const sailor of select(state.characters)) sailor.grit = MOST_GRIT;
    return { lines: ['Everyone dries off.'] };
  },
};
