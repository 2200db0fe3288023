import { bold } from '../../core/text.ts';
import type { Button, Card } from '../../core/view.ts';
import { count, dotted, list, shortened, signed, successCount } from '../../core/words.ts';
import type { SheetRules } from '../../table/game.ts';
import { unusedAids } from './aids.ts';
import { malusWords } from './complications.ts';
import { rerollsTrack } from './luck.ts';
import { SPECIALTY_DICE, STATS } from './rules.ts';
import { characterText, editCharacter } from './sheet-edit.ts';
import { readEntries } from './sheet-text.ts';
import { specialtyOf } from './skills.ts';
import type { Character, State } from './state.ts';
import { abilityButtons } from './suggestions.ts';
import { tallyOf, testsLedBy } from './tests.ts';

export function unspentWords({ points }: Readonly<Character>): string | undefined {
  const held = (['stat', 'skill'] as const).filter((kind) => points[kind] > 0);
  return held.length > 0 ? `Unspent: ${list(held.map((kind) => count(points[kind], `${kind} point`)))}` : undefined;
}

function status(state: State, character: Character): string[] {
  const maluses = malusWords(character);
  const help = testsLedBy(state, character.id).filter(({ lead }) => !lead);
  return [
    rerollsTrack(state, character),
    maluses.length > 0 && `Complications: ${maluses.join(', ')}`,
    ...help.map((test) => `Teamwork for the next ${test.task} roll: ${successCount(tallyOf(test).successes)}`),
    unspentWords(character),
  ].filter((line) => typeof line === 'string');
}

function traitLine({ name, bonus, agreed }: Character['traits'][number]): string {
  if (bonus === 0) return name;
  return agreed ? `${name} ${signed(bonus)}` : `${name} (${signed(bonus)} if the GM agrees)`;
}

function rollingButtons(state: State, character: Character): Button[] {
  const args = { as: character.id };
  const hasBonuses = unusedAids(state, character, []).length > 0;
  return [
    ...abilityButtons(character, { path: 'roll', args }, 'what'),
    ...(hasBonuses ? [{ label: 'Roll with a bonus', path: 'prepare', args }] : []),
  ];
}

function finishingButtons(character: Character): Button[] {
  const { id, npc, gearToChoose, traits } = character;
  const form = (label: string, part: string): Button => ({ label, path: 'character finish', args: { name: id, part } });
  const lacksSpecialty = !npc && STATS.some((stat) => !specialtyOf(character, stat));
  const proposed = traits.filter(({ agreed }) => !agreed);
  return [
    ...(unspentWords(character)
      ? [{ label: 'Spend points', path: 'character advance', args: { name: id }, tone: 'success' as const }]
      : []),
    ...(lacksSpecialty ? [form('Choose specialties', 'specialties')] : []),
    ...(gearToChoose.length > 0 ? [form('Choose gear', 'gear')] : []),
    form('Add a trait', 'trait'),
    ...proposed.map((trait) => ({
      label: `GM: agree to ${shortened(trait.name, 30)} ${signed(trait.bonus)}`,
      path: 'trait agree',
      args: { name: id, trait: trait.id, bonus: trait.bonus },
    })),
  ];
}

function card(state: State, character: Character): Card {
  const { name, npc, hidden, stats, skills, traits, outfit, complications } = character;
  const skillLines = (specialties: boolean): string[] =>
    skills
      .filter(({ specialty }) => specialty === specialties)
      .map((skill) => `${skill.name} ${skill.rank} (${skill.stat})`);
  return {
    title: dotted(name, npc && 'NPC', hidden && 'hidden'),
    lines: [
      dotted(...STATS.map((stat) => `${stat} ${stats[stat]}`)),
      ...status(state, character),
      ...(outfit ? [[bold('Outfit:'), ` ${outfit.name}`]] : []),
    ],
    sections: [
      { heading: 'Skills', lines: skillLines(false) },
      { heading: `Specialties, with ${signed(SPECIALTY_DICE)} dice`, lines: skillLines(true) },
      { heading: 'Traits', lines: traits.map(traitLine) },
      {
        heading: 'What went wrong',
        lines: complications.flatMap(({ name: on, note }) => (note ? [`${on}: ${note}`] : [])),
      },
    ],
    rows: [rollingButtons(state, character), finishingButtons(character)],
  };
}

export const characterRules: SheetRules<State, Character> = {
  status,
  card,
  edit: (turn, character, text) => editCharacter(turn, character, readEntries(text)),
  asText: characterText,
};
