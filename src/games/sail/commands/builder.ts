import type { GameCommand } from '../../../core/command.ts';
import { LIMITS } from '../../../core/limits.ts';
import { splitList } from '../../../core/names.ts';
import { findOffer, makeOffer } from '../../../core/offers.ts';
import { optional, readInteger, text, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, Form, View } from '../../../core/view.ts';
import { dotted, track } from '../../../core/words.ts';
import { checkIdentity, createCharacterOptions } from '../../../table/creation.ts';
import { offerOption } from '../../../table/options.ts';
import { LISTED_ABILITIES, STAT_ABILITIES } from '../abilities.ts';
import { LEAST_STATS, STARTING_POINTS, STARTING_SKILLS, STATS, type Stats } from '../rules.ts';
import { readEntries, STATS_EXAMPLE } from '../sheet-text.ts';
import {
  applyNumbers,
  isNumber,
  type Numbers,
  pointsSpent,
  setRank,
  skillText,
  startingPointsLeft,
} from '../skills.ts';
import { command, MOST, type State } from '../state.ts';
import { createCharacter } from './character.ts';

type Build = State['builds'][string];

const EVEN_STATS: Readonly<Stats> = { Suave: 4, Athleticism: 4, Intellect: 4, Luck: 2 };
const EVEN_RANK = STARTING_POINTS.skill / STARTING_SKILLS;

const isListed = (name: string): boolean => LISTED_ABILITIES.some((listed) => listed.name === name);

function builderView(build: Build): View {
  const { id, identity, stats, skills } = build;
  const spent = pointsSpent(build);
  const step = (label: string, name: string): Button => ({ label, path: 'build', args: { offer: id, step: name } });
  const choices = LISTED_ABILITIES.map(({ name, stat }) => ({
    label: name,
    value: name,
    detail: stat,
    selected: skills.some((skill) => skill.name === name),
  }));
  const budget = dotted(
    track('Stat points', spent.stat, STARTING_POINTS.stat),
    track('Skill points', spent.skill, STARTING_POINTS.skill),
  );
  return {
    private: {
      title: `Making ${identity.name}`,
      lines: [
        `Pick ${STARTING_SKILLS} skills; each starts at ${EVEN_RANK}. Change any number, then press Done. Specialties and gear come next, on the sheet.`,
        ...(identity.npc ? [] : [budget]),
        dotted(...STATS.map((stat) => `${stat} ${stats[stat]}`)),
        ...skills.map(skillText),
      ],
      rows: [
        {
          path: 'build',
          args: { offer: id, step: 'pick' },
          fills: 'skills',
          placeholder: 'Pick skills',
          choices,
          most: STARTING_SKILLS,
        },
        [
          step('Change stats', 'ask stats'),
          step('Change or invent skills', 'ask skills'),
          { ...step('Done', 'done'), tone: 'success' },
        ],
      ],
    },
  };
}

function statsForm({ id, stats }: Build): Form {
  const fields = STATS.map((stat) => ({ name: stat, label: stat, value: String(stats[stat]), required: true }));
  return { title: `Share ${STARTING_POINTS.stat} points`, path: 'build', args: { offer: id, step: 'stats' }, fields };
}

function skillsForm({ id, skills }: Build): Form {
  const value = skills.map(skillText).join('\n');
  const fields = [
    { name: 'skills', label: 'One skill on each line', hint: 'Robot repair (intellect) 3', value, long: true },
  ];
  return { title: `Share ${STARTING_POINTS.skill} points`, path: 'build', args: { offer: id, step: 'skills' }, fields };
}

/** Keeps invented skills, and the ranks of those still picked. A new pick gets an even share, if that much is left. */
function pickSkills(build: Build, names: readonly string[]): void {
  build.skills = build.skills.filter(({ name }) => !isListed(name) || names.includes(name));
  for (const listed of LISTED_ABILITIES) {
    if (!names.includes(listed.name) || build.skills.some(({ name }) => name === listed.name)) continue;
    const left = Math.max(0, STARTING_POINTS.skill - pointsSpent(build).skill);
    setRank(build, listed, Math.min(EVEN_RANK, left), build.identity.npc);
  }
}

const create = command({
  path: 'character create',
  about: 'Make a character with 14 stat points and 18 skill points',
  details: [
    `Type stats such as ${STATS_EXAMPLE}. Points that you leave out are kept for later.`,
    'The same text takes specialty: sea shanties (suave), gear: spyglass +2, trait: gills, outfit: oilskins and item: a tin whistle.',
    'An NPC takes any numbers, or just a pool: dice 8.',
  ],
  options: createCharacterOptions,
  run(turn, { stats, ...typed }) {
    const identity = checkIdentity(turn, typed);
    if (stats === undefined) {
      const blank = { id: turn.newId(), holder: turn.actor.id, identity, stats: { ...EVEN_STATS }, skills: [] };
      return builderView(makeOffer(turn.state.builds, blank));
    }
    const entries = readEntries(stats);
    const numbers: Numbers = { stats: { ...LEAST_STATS }, skills: [] };
    applyNumbers(numbers, entries.filter(isNumber), identity.npc, false);
    return createCharacter(turn, identity, numbers, entries);
  },
});

const field = optional(text('A field of the form', LIMITS.textLength));

const build = command({
  path: 'build',
  about: 'One step of the guided builder',
  unlisted: true,
  options: {
    ...Object.fromEntries(STATS.map((stat) => [stat, field])),
    offer: offerOption,
    step: word('The step', 'step', ['pick', 'ask stats', 'stats', 'ask skills', 'skills', 'done']),
    skills: field,
  },
  run(turn, { offer, step, skills = '' }) {
    const draft = findOffer(
      turn.state.builds,
      offer,
      'That character is finished, or you have begun another. /character create starts afresh.',
    );
    const { identity } = draft;
    if (draft.holder !== turn.actor.id) refuse('That builder belongs to someone else. Use /character create.');
    if (step === 'ask stats') return { form: statsForm(draft) };
    if (step === 'ask skills') return { form: skillsForm(draft) };
    if (step === 'done') {
      delete turn.state.builds[offer];
      return {
        private: { lines: [`${identity.name} is ready.`] },
        ...createCharacter(turn, identity, draft),
        replace: true,
      };
    }
    if (step === 'pick') pickSkills(draft, splitList(skills));
    else if (step === 'skills') {
      draft.skills = [];
      const entries = skills ? readEntries(skills) : [];
      if (!entries.every(isNumber))
        refuse('This form takes skills and specialties. Gear and traits come next, on the sheet.');
      applyNumbers(draft, entries, identity.npc, false);
    } else {
      for (const stat of STAT_ABILITIES)
        setRank(draft, stat, readInteger(turn.typed[stat.name] ?? '', 0, MOST.npcRank, stat.name), identity.npc);
    }
    if (!identity.npc) startingPointsLeft(draft);
    return { ...builderView(draft), replace: true };
  },
});

export const builderCommands: GameCommand<State>[] = [create, build];
