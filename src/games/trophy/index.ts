import { removeWhere, select } from '../../core/sheets.ts';
import type { Game } from '../../table/game.ts';
import { reporting } from '../../table/report.ts';
import { actCommand } from './commands/act.ts';
import { characterCommands } from './commands/character.ts';
import { enemyCommands } from './commands/enemies.ts';
import { fightCommands } from './commands/fight.ts';
import { harmCommands } from './commands/harm.ts';
import { helpCommand } from './commands/help.ts';
import { meleeCommands } from './commands/melee.ts';
import { oddsCommand } from './commands/odds.ts';
import { rollCommands } from './commands/roll.ts';
import { sequelCommands } from './commands/sequels.ts';
import { shipCommands } from './commands/ship.ts';
import { stationCommands } from './commands/station.ts';
import { waysToRoll } from './commands/what.ts';
import { fightWaits } from './fight/board.ts';
import { clearWrecks } from './fight/ending.ts';
import { followThrough } from './fight/flow.ts';
import { orderRules } from './fight/orders.ts';
import { release } from './fight/release.ts';
import { characterRules } from './sheets/character.ts';
import { shipRules } from './sheets/ship.ts';
import { STATS_EXAMPLE } from './sheets/stats.ts';
import { CRED, enduranceRule, kinds, type State, sixesRule, stationDice, TOKEN, techLimit } from './state.ts';
import { topics } from './topics.ts';

/** Rolls and Help that were left open do not carry into the next scene. */
function closeScene(state: State): string[] {
  for (const open of [
    state.risks,
    state.melees,
    state.contests,
    state.tolls,
    state.soaks,
    state.notedRisks,
    state.helpNotes,
  ])
    removeWhere<{ id: string }>(open);
  if (!state.fight) clearWrecks(state);
  return removeWhere(state.pledges).length > 0 ? ['Unused Help lapses.'] : [];
}

export const trophy: Game<State> = {
  id: 'trophy',
  name: 'Trophy Gold',
  pitch: 'light and dark dice, Ruin, and ship fights in which everyone has a post',
  kinds,
  commands: [
    ...rollCommands,
    oddsCommand,
    helpCommand,
    ...sequelCommands,
    ...meleeCommands,
    ...harmCommands,
    ...characterCommands,
    ...shipCommands,
    ...stationCommands,
    actCommand,
    ...enemyCommands,
    ...fightCommands,
  ],
  instead: {
    'character advance': 'Add a skill with /character edit. A GM adds Tech Skills the same way.',
    'character stuff': 'Put equipment in a pack with /item add.',
    'ship invest': 'Station projects are paid in Cred, with /ship add.',
    'ship approve': 'The GM approves a project by pricing it, with /ship price.',
    'struggle start': 'Settle a rivalry with /roll what:contest, or start a ship fight with /fight start.',
  },
  settings: [stationDice, enduranceRule, sixesRule, techLimit],
  topics,
  statsExample: STATS_EXAMPLE,
  money: CRED,
  terms: [TOKEN, 'Main gun'],
  sample: [
    { seat: 1, command: '/character create name:Vesna stats:pilot, job: smuggler, haggling, armour 1' },
    { seat: 2, command: '/character create name:Okoro stats:heavy, job: marine, intimidation, armour 2' },
    { seat: 3, command: '/character create name:Juno stats:engineering, job: reactor tech, hacking' },
    { seat: 4, command: '/character create name:Pike stats:mechanic, job: salvager, scrounging' },
    { seat: 1, command: '/ship create name:Magpie' },
    { seat: 0, command: '/item add name:Cred amount:5' },
    { seat: 0, command: '/fight start enemy:Corsair endurance:10 guns:1' },
  ],
  characters: characterRules,
  ships: shipRules,
  orders: orderRules,
  waiting: fightWaits,
  release,
  waysToRoll,
  proceed: reporting(followThrough),

  onSessionEnd: ({ state }) => ({ lines: closeScene(state) }),

  onRest({ state }) {
    for (const { armour } of select(state.characters, ({ npc }) => !npc)) armour.marked = 0;
    const lines = ["The crew's own armour is whole again. Ruin stays, and the ship is mended with /ship repair."];
    return { lines: [...lines, ...closeScene(state)] };
  },
};
