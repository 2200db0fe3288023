import { narrow, pick, splitList } from '../../core/names.ts';
import { removeWhere, select } from '../../core/sheets.ts';
import type { Game, OrderRules } from '../../table/game.ts';
import { reporting } from '../../table/report.ts';
import { characterCommands } from './commands/character.ts';
import { fightCommands } from './commands/fight.ts';
import { harmCommands } from './commands/harm.ts';
import { helpCommand } from './commands/help.ts';
import { rollCommands } from './commands/roll.ts';
import { shipCommands } from './commands/ship.ts';
import { stuffCommands } from './commands/stuff.ts';
import { turnCommands } from './commands/turns.ts';
import { fightWaits, lapseGifts, moveOn } from './fight.ts';
import { restore, SKILLS } from './rules.ts';
import { characterRules, STATS_EXAMPLE, shipRules } from './sheets.ts';
import { type Character, type Fighter, helpCap, kinds, ORDERS, type State } from './state.ts';
import { STUFF } from './stuff.ts';
import { topics } from './topics.ts';

const ORDER_CHOICES = [
  { value: 'shoot back', detail: 'return every shot at once' },
  { value: 'attack', detail: 'while you are away, attack the first enemy each round' },
  { value: 'shoot back, attack', detail: 'both' },
];

const orders: OrderRules<State, Character> = {
  suggest: (_turn, _character, typed) => narrow(typed, ORDER_CHOICES, ({ value }) => value),
  set(_turn, character, text) {
    const given = splitList(text ?? '').map((part) => pick(part, ORDERS, { noun: 'order', names: (order) => order }));
    character.orders = ORDERS.filter((order) => given.includes(order));
  },
  describe: (_state, character) => character.orders.join(', ') || undefined,
};

export const sublight: Game<State> = {
  id: 'sublight',
  name: 'SUBLIGHT',
  pitch: 'five skills, six dice and a spaceship; the quickest to learn',
  kinds,
  commands: [
    ...rollCommands,
    helpCommand,
    ...harmCommands,
    ...characterCommands,
    ...stuffCommands,
    ...shipCommands,
    ...fightCommands,
    ...turnCommands,
  ],
  instead: {
    'fight order': 'It has no initiative: whoever speaks first goes first.',
    'character advance': 'A GM raises a skill with /character edit.',
  },
  settings: [helpCap],
  topics,
  statsExample: STATS_EXAMPLE,
  terms: Object.values(STUFF).flatMap(({ table }) => table),
  sample: [
    { seat: 1, command: '/character create name:Mal stats:talk 2, drive 1, fight 3' },
    { seat: 2, command: '/character create name:Kaylee stats:talk 1, fix 5' },
    { seat: 3, command: '/character create name:Simon stats:talk 1, heal 4, fight 1' },
    { seat: 1, command: '/ship create name:Serenity' },
    { seat: 0, command: '/character create name:Reaver stats:fight 2, drive 2, wounds 5 npc:True' },
    { seat: 0, command: '/fight start enemy:Reaver' },
  ],
  characters: characterRules,
  ships: shipRules,
  orders,
  waiting: fightWaits,

  release({ state }, id) {
    removeWhere(state.gifts, ({ from, to }) => from === id || to === id);
    for (const { stations } of select(state.ships)) {
      for (const skill of SKILLS) if (stations[skill] === id) delete stations[skill];
    }
    const { fight } = state;
    if (!fight) return;
    for (const roll of ['enemies', 'absent', 'acted'] as const)
      fight[roll] = fight[roll].filter((other) => other !== id);
  },

  proceed: reporting(moveOn),

  onSessionEnd: ({ state }) => ({ lines: lapseGifts(state) }),

  onRest({ state }) {
    const weary = ({ npc, wounds, maxWounds }: Readonly<Fighter>): boolean => !npc && wounds < maxWounds;
    for (const body of [...select(state.characters, weary), ...select(state.ships, weary)])
      restore(body, body.maxWounds);
    removeWhere(state.returnShots);
    return { lines: ['The crew and its ships have all their Wounds back.', ...lapseGifts(state)] };
  },
};
