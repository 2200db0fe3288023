import { splitList } from '../../../core/names.ts';
import { completeList, inRange, integer, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { select } from '../../../core/sheets.ts';
import type { Addition, Form } from '../../../core/view.ts';
import { count, list } from '../../../core/words.ts';
import { undoButton } from '../../../table/cards.ts';
import { crewOf, NEW_CHARACTER } from '../../../table/crew.ts';
import { addItem } from '../../../table/items/state.ts';
import { findSheet, suggestSheets } from '../../../table/options.ts';
import { unspentWords } from '../character-sheet.ts';
import { RESOURCES, stockWords } from '../home.ts';
import { usualSalvage } from '../rules.ts';
import { type Character, command, MOST, type SailTurn, type State } from '../state.ts';

export function awardPrompt(state: State): Addition {
  const salvage = count(usualSalvage(crewOf(state).length), 'resource');
  return {
    lines: [
      `An adventure like this yields about ${salvage}: one for each of the crew and one for a building. It also brings a chance to recruit a specialist.`,
    ],
    rows: [[{ label: 'GM: award points and salvage', path: 'session award', tone: 'primary' }]],
  };
}

function awardForm(state: State, who: string | undefined): Form {
  return {
    title: 'Award points and salvage',
    path: 'session award',
    fields: [
      { name: 'stat-points', label: 'Stat points each', value: '0', required: true },
      { name: 'skill-points', label: 'Skill points each', value: '1' },
      { name: 'resources', label: 'Resources salvaged', value: String(usualSalvage(crewOf(state).length)) },
      { name: 'who', label: 'Who gets the points, if not everyone', hint: 'Names, separated by commas', value: who },
    ],
  };
}

function earners(turn: SailTurn, who: string | undefined): Character[] {
  if (who === undefined) return select(turn.state.characters, ({ npc }) => !npc);
  const named = [...new Set(splitList(who).map((name) => findSheet(turn, ['characters'], name) as Character))];
  const npc = named.find((character) => character.npc);
  return npc ? refuse(`${npc.name} is an NPC. Set their numbers with /character edit.`) : named;
}

export const awardCommand = command({
  path: 'session award',
  about: 'GM: award stat points, skill points and salvage; leave all out for a form',
  gmOnly: true,
  options: {
    'stat-points': optional(integer('Stat points for each', 0, MOST.points)),
    'skill-points': optional(integer('Skill points for each', 0, MOST.points)),
    resources: optional(integer("Resources for the crew's stock", 0, MOST.resources)),
    who: optional<SailTurn, string>({
      ...text('Who gets the points, separated by commas; everyone unless given'),
      suggest: (turn, typed) => completeList(typed, (last) => suggestSheets(turn, ['characters'], last)),
    }),
  },
  run(turn, { 'stat-points': statPoints, 'skill-points': skillPoints, resources, who }) {
    const { state } = turn;
    if ((statPoints ?? skillPoints ?? resources) === undefined) return { form: awardForm(state, who) };
    const points = { stat: statPoints ?? 0, skill: skillPoints ?? 0 };
    const kinds = (['stat', 'skill'] as const).filter((kind) => points[kind] > 0);
    if (kinds.length === 0 && !resources) refuse('That awards nothing. Give some points or resources.');
    const awarded = kinds.length > 0 ? earners(turn, who) : [];
    if (kinds.length > 0 && awarded.length === 0)
      refuse('Nobody has a character to award points to.', [[NEW_CHARACTER]]);
    for (const character of awarded) {
      for (const kind of kinds)
        character.points[kind] = inRange(
          `${character.name}'s ${kind} points`,
          character.points[kind] + points[kind],
          0,
          MOST.points,
        );
    }
    if (resources) addItem(turn, { name: RESOURCES, holder: null, amount: resources });

    const each = list(kinds.map((kind) => count(points[kind], `${kind} point`)));
    const news = [
      ...(each
        ? [`${each} for ${who === undefined ? 'each of the crew' : list(awarded.map(({ name }) => name))}.`]
        : []),
      ...(resources ? [`${count(resources, 'resource')} salvaged: ${stockWords(state)}`] : []),
    ];
    const spend = each ? [{ label: 'Spend my points', path: 'character advance', tone: 'success' as const }] : [];
    return {
      public: {
        title: 'Awards',
        lines: [...news, ...awarded.map((character) => `${character.name} · ${unspentWords(character)}`)],
        rows: [[...spend, { label: 'Home', path: 'settlement show' }, undoButton(turn)]],
      },
      log: `Awards: ${news.join(' ')}`,
      notable: true,
    };
  },
});
