import { removeWhere, select } from '../../core/sheets.ts';
import { list } from '../../core/words.ts';
import type { Game } from '../../table/game.ts';
import { Report } from '../../table/report.ts';
import { nextSteps, tellStanding } from './board.ts';
import { characterRules } from './character-sheet.ts';
import { advanceCommands } from './commands/advance.ts';
import { awardCommand, awardPrompt } from './commands/award.ts';
import { builderCommands } from './commands/builder.ts';
import { sheetCommands } from './commands/character.ts';
import { harmCommands, NO_HULL } from './commands/harm.ts';
import { helpCommand } from './commands/help.ts';
import { homeCommands } from './commands/home.ts';
import { oddsCommand } from './commands/odds.ts';
import { prepareCommand } from './commands/prepare.ts';
import { rollCommands } from './commands/roll.ts';
import { struggleCommands } from './commands/struggle.ts';
import { endCommand } from './commands/struggle-end.ts';
import { gmStruggleCommands } from './commands/struggle-gm.ts';
import { moveOn } from './exchanges.ts';
import { NEW_SETTLEMENT, NO_HOME, RESOURCES } from './home.ts';
import { homeRules } from './home-sheet.ts';
import { orders } from './orders.ts';
import { LISTED_SKILLS, STATS } from './rules.ts';
import { bonuses, criticals, scale } from './settings.ts';
import { STATS_EXAMPLE } from './sheet-text.ts';
import { kinds, type State } from './state.ts';
import { BOARD, struggleWaits } from './struggle.ts';
import { topics } from './topics.ts';

const FIGHT_VERBS = ['start', 'act', 'show', 'order', 'add', 'remove', 'go', 'skip', 'enemy', 'end'];

export const sail: Game<State> = {
  id: 'sail',
  name: 'Sail',
  pitch: 'big dice pools, salvage, and a settlement that grows',
  kinds,
  commands: [
    ...rollCommands,
    prepareCommand,
    oddsCommand,
    helpCommand,
    ...harmCommands,
    ...builderCommands,
    ...sheetCommands,
    ...advanceCommands,
    ...struggleCommands,
    ...gmStruggleCommands,
    endCommand,
    ...homeCommands,
    awardCommand,
  ],
  groups: {
    struggle: 'Run a contest between two sides on a board',
    settlement: "Build up the crew's home",
  },
  instead: {
    ...Object.fromEntries(
      FIGHT_VERBS.map((verb) => [`fight ${verb}`, 'Any conflict is a Struggle: see /struggle start.']),
    ),
    'ship damage': NO_HULL,
    'ship repair': 'A home has no hit points. /settlement upgrade improves what it has.',
    'ship station': 'It has no posts. /settlement move stations a specialist, or takes them along.',
    'character stuff': 'Name your starting gear with the Choose gear button on /character show.',
  },
  settings: [criticals, bonuses, scale],
  topics,
  statsExample: STATS_EXAMPLE,
  money: RESOURCES,
  terms: [...STATS, ...Object.values(LISTED_SKILLS).flat(), 'critical', 'modifier', 'complication', 'new complication'],
  shipsHeading: 'Settlements and ships',
  firstHome: { advice: NO_HOME, button: NEW_SETTLEMENT },
  sample: [
    {
      seat: 1,
      command:
        '/character create name:Isla stats:suave 5, athleticism 3, intellect 3, luck 3, haggling 4, charm 3, lying 3, navigation 3, throwing 2, parkour 2, specialty: sea shanties (suave) 1, gear: ledger +1, gear: spyglass +2, gear: silver tongue stud +3',
    },
    {
      seat: 2,
      command:
        '/character create name:Bram stats:suave 2, athleticism 6, intellect 4, luck 2, martial arts 4, metal working 4, intimidation 3, throwing 3, architecture 2, singing 2, gear: rope +1, gear: boathook +2, gear: hammer +3',
    },
    {
      seat: 3,
      command:
        '/character create name:Wren stats:suave 3, athleticism 3, intellect 6, luck 2, electronics 4, programming 4, robot repair (intellect) 4, acrobatics 2, agriculture 2, negotiation 2, gear: torch +1, gear: toolkit +2, gear: old laptop +3',
    },
    { seat: 1, command: '/settlement create name:Driftwood' },
    { seat: 0, command: '/settlement resources amount:4' },
    { seat: 3, command: '/settlement add what:Workshop kind:facility' },
    { seat: 0, command: '/struggle start goal:Reach the wreck first opponent:Rival salvagers dice:18' },
  ],
  characters: characterRules,
  ships: homeRules,
  orders,
  waiting: struggleWaits,

  release({ state }, id) {
    removeWhere(state.luck, ({ character }) => character === id);
    const { struggle } = state;
    if (struggle) struggle.contenders = struggle.contenders.filter(({ character }) => character !== id);
  },

  proceed(turn) {
    const { struggle } = turn.state;
    const report = new Report();
    moveOn(turn, report);
    if (!struggle || report.card().lines.length === 0) return undefined;
    tellStanding(turn.state, struggle, report);
    report.offer(...nextSteps(turn.state, struggle), BOARD);
    return report.card();
  },

  onSessionEnd({ state }) {
    removeWhere(state.luck);
    state.defeat = undefined;
    const { lines, rows } = awardPrompt(state);
    return { lines: ['Luck comes back: everyone has all their rerolls.', ...lines], rows };
  },

  onRest({ state }) {
    const weary = select(state.characters, ({ npc, complications }) => !npc && complications.length > 0);
    for (const character of weary) character.complications = [];
    removeWhere(state.setbacks);
    state.defeat = undefined;
    const names = list(weary.map(({ name }) => name));
    return { lines: [names ? `Complications are cleared for ${names}.` : 'Nobody had any complications.'] };
  },
};
