import type { Card } from '../../../core/view.ts';
import { count, dotted } from '../../../core/words.ts';
import { nameOf, requireGm } from '../../../table/crew.ts';
import type { SheetRules } from '../../../table/game.ts';
import { amountHeld } from '../../../table/items/state.ts';
import { orderRules } from '../fight/orders.ts';
import { pledgedTo, rollButton, skillsOf } from '../rolls/attempt.ts';
import { RISK_POOLS } from '../rolls/risk.ts';
import { tokenButtons } from '../rolls/ruin.ts';
import { type Character, type State, TOKEN, type TrophyTurn } from '../state.ts';
import { boxTrack, ruinTrack } from '../words.ts';
import { applyStats, requireTechSkill } from './stats.ts';

const POOLS_ON_A_SHEET = 5;

const numbersOf = ({ tech, ruin, armour, endurance }: Character): string =>
  JSON.stringify([tech, ruin, armour, endurance]);

function edit(turn: TrophyTurn, character: Character, text: string): void {
  const before = numbersOf(character);
  applyStats(character, text);
  if (numbersOf(character) !== before) requireGm(turn, 'change Tech Skills, Ruin, armour or Endurance by an edit');
  if (!character.npc) requireTechSkill(character);
}

function asText(character: Character): string {
  const { job, ruin, armour, endurance } = character;
  const numbers = [`Ruin ${ruin}`, boxTrack('Armour', armour), ...(endurance ? [`Endurance ${endurance}`] : [])];
  return [...(job ? [`Job: ${job.name}`] : []), ...skillsOf(character), ...numbers].join(', ');
}

function status(state: State, character: Character): string[] {
  const { id, armour, endurance, conditions } = character;
  const tokens = amountHeld(state, id, TOKEN);
  return [
    ruinTrack(character),
    ...(armour.most > 0 ? [boxTrack('Armour', armour)] : []),
    ...(endurance ? [`Endurance ${endurance}`] : []),
    ...(tokens > 0 ? [count(tokens, TOKEN)] : []),
    ...conditions.map(({ name }) => name),
    ...pledgedTo(state, id).map((helper) => `Help from ${nameOf(state, helper)}`),
  ];
}

function card(state: State, roller: Character): Card {
  const { id, name, job, npc, hidden, tech, skills } = roller;
  const skilled = { roller, skill: 'skill' };
  const orders = orderRules.describe(state, roller);
  return {
    title: dotted(name, job?.name, npc && 'NPC', hidden && 'hidden'),
    lines: [
      dotted(...status(state, roller)),
      ...(tech.length > 0 ? [`Tech Skills: ${tech.join(', ')}`] : []),
      ...(skills.length > 0 ? [`Skills: ${skills.map((skill) => skill.name).join(', ')}`] : []),
      ...(orders ? [`Standing orders: ${orders}`] : []),
    ],
    rows: [
      RISK_POOLS.slice(0, POOLS_ON_A_SHEET).map(({ label, ...pool }) => ({
        ...rollButton(`Risk: ${label.toLowerCase()}`, 'risk', { roller, ...pool }),
        tone: 'primary',
      })),
      [
        rollButton('Hunt', 'hunt', { roller }),
        rollButton('Hunt: skill', 'hunt', skilled),
        rollButton('Combat', 'combat', { roller }),
        rollButton('Contest', 'contest', { roller }),
        rollButton('Ruin', 'ruin', { roller }),
      ],
      tokenButtons(state, id),
    ],
  };
}

export const characterRules: SheetRules<State, Character> = { status, card, edit, asText };
