import { scan } from '../../../core/sheets.ts';
import type { Button, Card, MenuChoice } from '../../../core/view.ts';
import { dotted, signed, track } from '../../../core/words.ts';
import type { SheetRules } from '../../../table/game.ts';
import { vesselOf } from '../fight/roster.ts';
import { lifeWords, testButtons } from '../harm.ts';
import { dramaTrack } from '../rolls/perform.ts';
import { bonusNow } from '../rolls/preview.ts';
import { skillSubject } from '../rolls/traits.ts';
import { ATTRIBUTES, POOLS } from '../rules.ts';
import type { Character, State } from '../state.ts';
import { pointsIn, shareOf, skillOf, spentFrom, unspent } from './numbers.ts';
import { SKILLS } from './skills.ts';
import { characterAsText, editCharacter } from './stats.ts';

const MOST_SKILL_BUTTONS = 10;

function attributeLines({ attributes }: Character): string[] {
  const words = ATTRIBUTES.map((name) => `${name} ${attributes[name]}`);
  return [dotted(...words.slice(0, 3)), dotted(...words.slice(3))];
}

function poolLines(character: Character): string[] {
  return (character.npc ? [] : POOLS).map((pool) => {
    const left = unspent(character, pool);
    return dotted(
      track(`${pool} points`, spentFrom(character, pool), pointsIn(character, pool)),
      left > 0 && `${left} unspent`,
    );
  });
}

function sectionsOf(state: State, character: Character): Card['sections'] {
  const skills = character.skills.map(({ name, level }) => `${name} ${level}`);
  const shares = scan(state.ships).filter((ship) => shareOf(ship, character) > 0);
  return [
    { heading: 'Skills', lines: skills.length > 0 ? [dotted(...skills)] : [] },
    {
      heading: 'Qualities',
      lines: [
        ...character.qualities.map(({ name, cost }) => (cost < 0 ? `${name} (drawback ${-cost})` : `${name} ${cost}`)),
        ...shares.map((ship) => `Share in ${ship.name} ${shareOf(ship, character)}`),
      ],
    },
    { heading: 'Points spent', lines: poolLines(character) },
  ];
}

const status = (_state: State, character: Character): string[] => [
  lifeWords(character),
  dramaTrack(character),
  ...character.testsOwed.map((test) => `owes a ${test}`),
];

function characterCard(state: State, character: Character): Card {
  const { id, name, npc, hidden } = character;
  const best = character.skills.toSorted((a, b) => b.level - a.level).slice(0, MOST_SKILL_BUTTONS);
  const aboard = vesselOf(state, character);
  const rolls = best.map(({ name: skill }): Button => {
    const bonus = bonusNow(state, character, aboard, skillSubject(skill));
    const label = bonus === undefined ? skill : `${skill} ${signed(bonus)}`;
    return { label, path: 'roll', args: { what: skill, as: id }, tone: 'primary' };
  });
  const doubled = ATTRIBUTES.map((attribute) => ({ label: `${attribute} doubled`, value: `${attribute} x2` }));
  const healing = { label: 'Drama Point: heal', path: 'character drama', args: { use: 'heal', name: id } };
  return {
    title: dotted(name, npc && 'NPC', hidden && 'hidden'),
    lines: [...status(state, character), ...attributeLines(character)],
    sections: sectionsOf(state, character),
    rows: [
      testButtons(character),
      rolls,
      { path: 'roll', args: { as: id }, fills: 'what', placeholder: 'Roll an attribute', choices: doubled },
      [
        { label: 'Spend points', path: 'character advance', args: { name: id } },
        ...(character.damage > 1 ? [healing] : []),
      ],
    ],
  };
}

/** The guided builder. Unspent points are kept, so it works on the real sheet and can be left at any time. */
export function builderCard(state: State, character: Character): Card {
  const args = { name: character.id, guided: true };
  const raise = { path: 'character advance', args, fills: 'what' };
  const skills = [...new Set([...character.skills, ...SKILLS].map(({ name }) => name))];
  const attribute = (name: (typeof ATTRIBUTES)[number]): MenuChoice => ({
    label: `${name} ${character.attributes[name]}`,
    value: name,
  });
  const skill = (name: string): MenuChoice => ({ label: `${name} ${skillOf(character, name)}`, value: name });
  const lowerable = [
    ...ATTRIBUTES.filter((name) => character.attributes[name] > 1).map(attribute),
    ...character.skills.map(({ name }) => skill(name)),
  ];
  return {
    title: `Making ${character.name}`,
    lines: [
      'Pick several at once to raise each by one. A level costs 1 up to 5, then 3.',
      ...attributeLines(character),
    ],
    sections: sectionsOf(state, character),
    rows: [
      { ...raise, placeholder: 'Raise attributes', choices: ATTRIBUTES.map(attribute), most: ATTRIBUTES.length },
      { ...raise, placeholder: 'Raise skills', choices: skills.map(skill), most: SKILLS.length },
      { ...raise, args: { ...args, level: -1 }, placeholder: 'Lower one', choices: lowerable },
      [
        { label: 'Add a quality or drawback', path: 'character quality', args: { name: character.id } },
        { label: 'Done', path: 'character show', args: { name: character.id }, tone: 'success' },
      ],
    ],
  };
}

export const characterRules: SheetRules<State, Character> = {
  status,
  card: characterCard,
  edit: editCharacter,
  asText: characterAsText,
};
