import type { GameCommand } from '../../../core/command.ts';
import { cleanName, splitList } from '../../../core/names.ts';
import { carried, integer, optional, text, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import { type FormField, type View, withAddition } from '../../../core/view.ts';
import { signed } from '../../../core/words.ts';
import { aboutSheet, sheetCard, undoButton } from '../../../table/cards.ts';
import { type Identity, newCharacter } from '../../../table/creation.ts';
import { characterRules } from '../character-sheet.ts';
import { HIGHEST_RANK, STARTING_GEAR, STATS, type Stat } from '../rules.ts';
import { applyBelongings, characterText, editCharacter, writeNumbers } from '../sheet-edit.ts';
import type { Entry } from '../sheet-text.ts';
import { type Numbers, specialtyOf, startingPointsLeft } from '../skills.ts';
import { type Character, command, type SailTurn, type State } from '../state.ts';
import { whichOption } from './options.ts';

export function createCharacter(
  turn: SailTurn,
  identity: Identity,
  numbers: Numbers,
  entries: readonly Entry[] = [],
): View {
  const base = newCharacter(turn, identity);
  const character = insert(turn.state.characters, {
    ...base,
    stats: numbers.stats,
    skills: [],
    traits: [],
    gearToChoose: base.npc ? [] : [...STARTING_GEAR],
    complications: [],
    points: base.npc ? { stat: 0, skill: 0 } : startingPointsLeft(numbers),
    orders: [],
  });
  writeNumbers(turn, character, numbers);
  applyBelongings(turn, character, entries);
  const log = `${character.name} ${character.npc ? 'enters the story' : 'joins the crew'}: ${characterText(character)}`;
  return aboutSheet(character, sheetCard(characterRules, turn.state, character), log);
}

export function changedSheet(turn: SailTurn, character: Character, log: string): View {
  const card = withAddition(sheetCard(characterRules, turn.state, character), {
    lines: [],
    rows: [[undoButton(turn)]],
  });
  return aboutSheet(character, { ...card, lines: [log, '', ...card.lines] }, log);
}

const SPECIALTY_HINTS: Readonly<Record<Stat, string>> = {
  Suave: 'Sea shanties',
  Athleticism: 'Climbing rigging',
  Intellect: 'Fixing robots',
  Luck: 'Finding salvage',
};

const PARTS = ['specialties', 'gear', 'trait'] as const;

function fieldsFor(character: Character, part: (typeof PARTS)[number]): FormField[] {
  if (part === 'specialties') {
    const open = STATS.filter((stat) => !specialtyOf(character, stat));
    return open.map((stat) => ({ name: stat, label: `${stat} specialty`, hint: SPECIALTY_HINTS[stat] }));
  }
  if (part === 'trait') {
    return [
      { name: 'trait', label: 'Trait', hint: 'Breathes underwater', required: true },
      { name: 'bonus', label: 'Extra dice, if the GM agrees', hint: '0' },
    ];
  }
  return [
    ...character.gearToChoose.map((bonus) => ({ name: `gear${bonus}`, label: `Gear at ${signed(bonus)}` })),
    { name: 'outfit', label: 'Outfit', value: character.outfit?.name },
    { name: 'flavour', label: 'Flavour items, separated by commas', long: true },
  ];
}

const finish = command({
  path: 'character finish',
  about: 'Ask for specialties, gear or a trait by form',
  unlisted: true,
  options: { name: whichOption, part: word('Which form', 'part', PARTS) },
  run(_turn, { name: character, part }) {
    const fields = fieldsFor(character, part);
    if (fields.length === 0) refuse(`${character.name} has all four specialties. /character advance raises them.`);
    return {
      form: { title: `${character.name}: ${part}`, path: 'character fill', args: { name: character.id }, fields },
    };
  },
});

const field = carried(optional(text('A field of the form')));
const FIELDS = [...STATS, ...STARTING_GEAR.map((bonus) => `gear${bonus}`), 'outfit', 'flavour', 'trait'];

const fill = command({
  path: 'character fill',
  about: 'Put the answers of a form on a sheet',
  unlisted: true,
  options: {
    ...Object.fromEntries(FIELDS.map((name) => [name, field])),
    name: whichOption,
    bonus: optional(integer("A trait's dice", 0, HIGHEST_RANK)),
  },
  run(turn, { name: character, bonus }) {
    const { typed } = turn;
    const given = (name: string | undefined, entry: Omit<Entry, 'name'>): Entry[] =>
      name === undefined ? [] : [{ ...entry, name: cleanName(name) }];
    const entries = [
      ...STATS.flatMap((stat) => given(typed[stat], { kind: 'specialty', stat })),
      ...STARTING_GEAR.flatMap((value) => given(typed[`gear${value}`], { kind: 'gear', value })),
      ...given(typed.outfit, { kind: 'outfit' }),
      ...splitList(typed.flavour ?? '').flatMap((name) => given(name, { kind: 'item' })),
      ...given(typed.trait, { kind: 'trait', value: bonus }),
    ];
    if (entries.length === 0)
      refuse('That form was empty, so nothing has changed. Press the button again to fill it in.');
    editCharacter(turn, character, entries);
    return {
      ...changedSheet(turn, character, `${character.name} gains: ${entries.map(({ name }) => name).join(', ')}.`),
      replace: true,
    };
  },
});

const agree = command({
  path: 'trait agree',
  about: "Agree to a trait's bonus",
  unlisted: true,
  gmOnly: true,
  options: {
    name: whichOption,
    trait: text('The trait'),
    bonus: integer('The bonus that was asked for', 0, HIGHEST_RANK),
  },
  run(turn, { name: character, trait: id, bonus }) {
    const trait =
      character.traits.find((other) => other.id === id && other.bonus === bonus && !other.agreed) ??
      refuse('That trait has been agreed to or changed. /character show has the sheet as it is now.');
    trait.agreed = true;
    return {
      ...changedSheet(turn, character, `The GM agrees to ${character.name}'s ${trait.name} ${signed(bonus)}.`),
      replace: true,
    };
  },
});

export const sheetCommands: GameCommand<State>[] = [finish, fill, agree];
