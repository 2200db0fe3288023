import { type GameCommand, readOption } from '../../../core/command.ts';
import { cleanName, fold, plainForms } from '../../../core/names.ts';
import { integer, newName, optional, suggesting, text, withDefault, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId } from '../../../core/sheets.ts';
import { type Button, type Card, type Form, type MenuChoice, type View, withAddition } from '../../../core/view.ts';
import { capitalised, count } from '../../../core/words.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { addItem } from '../../../table/items/state.ts';
import { type Ability, abilitiesOf, findAbility, isCalled, isStat, keyOf, LISTED_ABILITIES } from '../abilities.ts';
import { unspentWords } from '../character-sheet.ts';
import { HIGHEST_RANK } from '../rules.ts';
import { numbersOf, spendPoints, writeNumbers } from '../sheet-edit.ts';
import { readBracketed } from '../sheet-text.ts';
import { rankOf, resolveEntry, setRank } from '../skills.ts';
import { type Character, command, MOST, type SailTurn, type State } from '../state.ts';
import { whichOption } from './options.ts';

const PURSES = ['skill points', 'stat points'] as const;
const GOODS = ['service', 'item', 'gear'] as const;

const purseFor = (ability: Ability): 'stat' | 'skill' => (isStat(ability) ? 'stat' : 'skill');

const unlearned = ({ skills }: Character): Ability[] =>
  LISTED_ABILITIES.filter((listed) => !skills.some(({ name }) => name === listed.name));

/** What was bought, if anything, and all that the points left can buy. */
function spendingCard(character: Character, lines: readonly string[]): Card {
  const press = { path: 'character advance', args: { name: character.id } };
  const affordable = (ability: Ability): boolean =>
    character.points[purseFor(ability)] > 0 && rankOf(character, ability) < HIGHEST_RANK;
  const raises = abilitiesOf(character)
    .filter(affordable)
    .map((ability) => ({
      label: `${ability.name} to ${rankOf(character, ability) + 1}`,
      value: keyOf(ability),
      detail: `1 ${purseFor(ability)} point`,
    }));
  const fresh = unlearned(character)
    .filter(affordable)
    .map(({ name, stat }) => ({ label: name, value: name, detail: stat }));
  const ask = (label: string, form: string, usable: boolean): Button[] =>
    usable ? [{ label, path: 'advance form', args: { name: character.id, form } }] : [];
  const unspent = unspentWords(character);
  return {
    lines: [...lines, unspent ?? 'No points are left. The GM awards more when a game session ends.'],
    rows: [
      { ...press, fills: 'what', placeholder: 'Raise by one', choices: raises },
      { ...press, fills: 'what', placeholder: 'Learn a new skill', choices: fresh },
      [
        ...ask('Invent a skill', 'invent', character.points.skill > 0),
        ...ask('Trade points', 'trade', unspent !== undefined),
      ],
    ],
  };
}

function spentView(turn: SailTurn, character: Character, line: string): View {
  return aboutSheet(
    character,
    withAddition(spendingCard(character, [line]), { lines: [], rows: [[undoButton(turn)]] }),
    line,
  );
}

function raise(turn: SailTurn, character: Character, typed: string, points: number): View {
  const numbers = numbersOf(character);
  const entry = readBracketed(plainForms(typed));
  if (entry?.value !== undefined) refuse('Leave the number out of what, and say how many to spend with points.');
  const ability = isSheetId(typed)
    ? findAbility(character, typed)
    : resolveEntry(numbers, entry ?? { kind: 'number', name: cleanName(typed) });
  const rank = rankOf(numbers, ability) + points;
  const isNew = !abilitiesOf(character).some((known) => isCalled(known, ability.name));
  setRank(numbers, ability, rank, character.npc);
  spendPoints(character, purseFor(ability), points);
  writeNumbers(turn, character, numbers);
  const deed = isNew ? `learns ${ability.name} ${rank}` : `raises ${ability.name} to ${rank}`;
  return spentView(turn, character, `${character.name} ${deed}, for ${count(points, `${purseFor(ability)} point`)}.`);
}

function form(character: Character, which: 'invent' | 'trade'): Form {
  const press = { path: 'character advance', args: { name: character.id, what: which === 'trade' && 'trade' } };
  const points = {
    name: 'points',
    label: which === 'trade' ? "The GM's price, in points" : 'Points to put in it',
    value: '1',
  };
  const menu = (words: readonly string[]): MenuChoice[] =>
    words.map((value, index) => ({ label: capitalised(value), value, selected: index === 0 }));
  if (which === 'invent') {
    const skill = {
      name: 'what',
      label: 'The skill, and its stat in brackets',
      hint: 'Robot repair (intellect)',
      required: true,
    };
    return { ...press, title: 'Invent a skill', fields: [skill, points] };
  }
  const purses = character.points.skill > 0 ? PURSES : PURSES.toReversed();
  return {
    ...press,
    title: 'Trade points',
    fields: [
      { name: 'for', label: 'What you get', required: true },
      points,
      { name: 'with', label: 'Paid in', choices: menu(purses) },
      { name: 'kind', label: 'It is', choices: menu(GOODS) },
    ],
  };
}

const advance = command({
  path: 'character advance',
  about: 'Spend stat and skill points, or trade them for goods and services',
  details: [
    `A point buys one die, up to ${HIGHEST_RANK}. To invent a skill, give its stat: what:robot repair (intellect).`,
    "To trade at the GM's price: what:trade for:a pilot points:2. An item or +1 gear goes in your pack.",
  ],
  options: {
    what: optional(
      suggesting(text('The stat or skill to raise or learn, or trade'), (turn: SailTurn) => {
        const character = readOption(whichOption, turn.typed.name, turn);
        return [...abilitiesOf(character), { name: 'trade' }, ...unlearned(character)].map(({ name }) => name);
      }),
    ),
    points: withDefault(integer('How many points, if not 1', 1, MOST.points), 1),
    name: whichOption,
    for: optional(newName('What a trade gets you')),
    with: optional(word('Which points pay for a trade', 'kind of points', PURSES)),
    kind: optional(word('Whether a trade is for a service, an item or +1 gear', 'kind of goods', GOODS)),
  },
  run(turn, { what, points, name: character, for: goods, with: purse, kind }) {
    const trading = what === undefined ? (goods ?? purse ?? kind) !== undefined : fold(what) === 'trade';
    if (!trading) {
      if (goods ?? purse ?? kind)
        refuse('The for, with and kind options are for a trade. Leave them out, or use what:trade.');
      if (what !== undefined) return raise(turn, character, what, points);
      return { private: { title: `${character.name} spends points`, ...spendingCard(character, []) } };
    }
    if (goods === undefined) return { form: form(character, 'trade') };
    const paidIn =
      purse === 'stat points' || (!purse && character.points.skill === 0 && character.points.stat > 0)
        ? 'stat'
        : 'skill';
    spendPoints(character, paidIn, points);
    if (kind === 'item' || kind === 'gear')
      addItem(turn, { name: goods, holder: character.id, amount: 1, bonus: kind === 'gear' ? 1 : undefined });
    return spentView(
      turn,
      character,
      `${character.name} trades ${count(points, `${paidIn} point`)} for ${goods}${kind === 'gear' ? ' +1' : ''}.`,
    );
  },
});

const ask = command({
  path: 'advance form',
  about: 'Ask for a new skill or a trade by form',
  unlisted: true,
  options: { name: whichOption, form: word('Which form', 'form', ['invent', 'trade']) },
  run: (_turn, { name: character, form: which }) => ({ form: form(character, which) }),
});

export const advanceCommands: GameCommand<State>[] = [advance, ask];
