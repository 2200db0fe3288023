import type { GameCommand } from '../../../core/command.ts';
import { splitList } from '../../../core/names.ts';
import {
  carried,
  flag,
  integer,
  newName,
  optional,
  suggesting,
  text,
  withDefault,
  word,
} from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, select } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { count, list } from '../../../core/words.ts';
import { aboutSheet, noteLines, PARTY, sheetCard, undoButton } from '../../../table/cards.ts';
import { createCharacterOptions, type Identity, newCharacter } from '../../../table/creation.ts';
import { actingOption, characterOption, noteOption } from '../../../table/options.ts';
import { Account } from '../account.ts';
import { HARD_TO_KILL } from '../crew/numbers.ts';
import { builderCard, characterRules } from '../crew/sheet.ts';
import { SKILLS } from '../crew/skills.ts';
import {
  applyStat,
  applyStats,
  characterAsText,
  HIGHEST_LEVEL,
  MOST_AWARDED,
  requireAffordable,
  STATS_EXAMPLE,
  setQuality,
} from '../crew/stats.ts';
import { isOffstage } from '../fight/roster.ts';
import { isGone, mend } from '../harm.ts';
import { dramaTrack } from '../rolls/perform.ts';
import { ATTRIBUTES, CREW_DRAMA, dramaHealing, POOLS } from '../rules.ts';
import { RUNABOUT } from '../ship/catalogue.ts';
import { shipRules } from '../ship/sheet.ts';
import { launchEnemy } from '../ship/shipyard.ts';
import { type Character, command, type FireflyTurn, type State } from '../state.ts';
import { offstageView } from './aftermath.ts';

const ORDINARY = 2;
const whose = actingOption<State>('Which character, if not your active one');

function create(turn: FireflyTurn, identity: Identity, stats: string | undefined): Character {
  const base = newCharacter(turn, identity);
  const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, base.npc ? ORDINARY : 1]));
  const character = insert(turn.state.characters, {
    ...base,
    attributes: attributes as Character['attributes'],
    skills: [],
    qualities: [],
    awarded: { Attribute: 0, Skill: 0, Quality: 0 },
    invested: 0,
    drama: CREW_DRAMA,
    damage: 0,
    condition: 'awake',
    testsOwed: [],
  });
  if (stats !== undefined) applyStats(turn, character, stats);
  requireAffordable(character);
  return character;
}

function arrival({ state }: FireflyTurn, character: Character): View {
  const log = `${character.name} ${character.npc ? 'enters the story' : 'joins the crew'}: ${characterAsText(character)}`;
  return aboutSheet(character, sheetCard(characterRules, state, character), log);
}

const createCommand = command({
  path: 'character create',
  about: 'Make a character with 15 attribute points, 20 skill points and 15 Quality Points',
  details: [`Type stats such as ${STATS_EXAMPLE}, hard to kill 2, quality Lucky 2, drawback Greedy 1.`],
  options: createCharacterOptions,
  run(turn, { stats, ...identity }) {
    const character = create(turn, identity, stats);
    if (stats !== undefined) return arrival(turn, character);
    const line = `${character.name} ${character.npc ? 'enters the story' : 'joins the crew'}.`;
    return {
      ...aboutSheet(character, { lines: [line] }),
      private: builderCard(turn.state, character),
      secretLog: line,
    };
  },
});

const npc = command({
  path: 'npc',
  about: 'Make an ordinary NPC in one press, or an enemy ship',
  unlisted: true,
  options: { name: newName('The name'), ship: carried(flag('Make a ship')) },
  run(turn, { name, ship }) {
    if (!ship) return arrival(turn, create(turn, { name, npc: true, hidden: false }, undefined));
    const made = launchEnemy(turn, name, RUNABOUT, false);
    return { public: sheetCard(shipRules, turn.state, made), log: `The ship ${name} enters the story.` };
  },
});

const advance = command({
  path: 'character advance',
  about: 'Spend points on attributes, skills and qualities, or open the builder',
  options: {
    what: optional(
      suggesting(text('Attributes, skills, or with cost a quality'), () => [
        ...ATTRIBUTES,
        ...SKILLS.map(({ name }) => name),
        HARD_TO_KILL,
      ]),
    ),
    level: withDefault(integer('Levels to add or take back; 1 unless given', -HIGHEST_LEVEL, HIGHEST_LEVEL), 1),
    cost: optional(integer("A quality's cost; negative for a drawback, 0 to drop it", -HIGHEST_LEVEL, HIGHEST_LEVEL)),
    name: whose,
    guided: carried(flag('Pressed in the builder')),
  },
  run(turn, { what, level, cost, name: character, guided }) {
    if (what === undefined) return { private: builderCard(turn.state, character) };
    if (cost !== undefined) setQuality(character, what, cost);
    else for (const name of splitList(what)) applyStat(turn, character, { name, value: level, signed: true });
    requireAffordable(character);
    const log = `${character.name} is now: ${characterAsText(character)}`;
    if (!guided) return aboutSheet(character, sheetCard(characterRules, turn.state, character), log);
    return {
      private: builderCard(turn.state, character),
      replace: true,
      ...(character.hidden ? {} : { log }),
      secretLog: log,
    };
  },
});

const quality = command({
  path: 'character quality',
  about: 'Ask for a quality by form',
  unlisted: true,
  options: { name: whose },
  run: (_turn, { name: { id } }) => ({
    form: {
      title: 'Quality or drawback',
      path: 'character advance',
      args: { name: id, guided: true },
      fields: [
        { name: 'what', label: 'Name', hint: HARD_TO_KILL, required: true },
        { name: 'cost', label: 'Cost (negative for a drawback)', hint: '2', required: true },
      ],
    },
  }),
});

export function personalDrama(
  turn: FireflyTurn,
  character: Character,
  use: 'heal' | 'twist' | 'damage',
  note?: string,
): View {
  if (isGone(character)) refuse(`${character.name} is dead, and past saving.`);
  if (character.drama === 0) refuse(`${character.name} has no Drama Points left, and they do not refresh.`);
  if (use === 'heal' && dramaHealing(character.damage) === 0)
    refuse(`${character.name} has too little damage to halve. Keep the point.`);
  character.drama--;
  const account = new Account();
  account.turningPoint();
  if (use === 'heal') mend(character, dramaHealing(character.damage), account);
  else account.tell(use === 'twist' ? 'A plot twist.' : '+10 to the damage of a blow.');
  account.tell(...noteLines(note));
  account.tellUnless(character.hidden, [dramaTrack(character)]);
  const title = `${character.name} spends a Drama Point`;
  if (use === 'heal' && isOffstage(turn.state, character)) return offstageView(turn, account, title, character);
  account.offer(undoButton(turn));
  return account.view(turn, { title });
}

const drama = command({
  path: 'character drama',
  about: 'Spend a Drama Point on healing, a plot twist or +10 to a blow',
  details: ['For +10 to a roll, add with:drama to it.'],
  options: { use: word('What it buys', 'use', ['heal', 'twist', 'damage']), name: whose, note: noteOption },
  run: (turn, { use, name: character, note }) => personalDrama(turn, character, use, note),
});

const award = command({
  path: 'session award',
  about: 'GM: give Drama Points, or points to spend',
  gmOnly: true,
  options: {
    amount: withDefault(integer('How many; 1 unless given', 1, 99), 1),
    what: withDefault(word('Which points; Drama unless given', 'kind of points', ['Drama', ...POOLS]), 'Drama'),
    who: optional(characterOption<State>('Who gets them, if not all the crew')),
  },
  run(turn, { amount, what, who }) {
    const crew = who ? [who] : select(turn.state.characters, (character) => !character.npc && !isGone(character));
    if (crew.length === 0) refuse('There is no crew to reward yet. Players join with /character create.');
    for (const character of crew) {
      if (what === 'Drama') character.drama = Math.min(MOST_AWARDED, character.drama + amount);
      else character.awarded[what] += amount;
    }
    const card = {
      lines: [`${count(amount, `${what} Point`)} for ${list(crew.map(({ name }) => name))}.`],
      rows: [[PARTY, undoButton(turn)]],
    };
    return who ? aboutSheet(who, card) : { public: card };
  },
});

export const characterCommands: GameCommand<State>[] = [createCommand, npc, advance, quality, drama, award];
