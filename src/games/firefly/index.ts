import { narrow, pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { removeWhere, select } from '../../core/sheets.ts';
import type { Game, OrderRules } from '../../table/game.ts';
import { Account } from './account.ts';
import { proceed } from './commands/aftermath.ts';
import { characterCommands } from './commands/character.ts';
import { declareCommands } from './commands/declare.ts';
import { fightCommands } from './commands/fight.ts';
import { harmCommands } from './commands/harm.ts';
import { helpCommand } from './commands/help.ts';
import { oddsCommand } from './commands/odds.ts';
import { priceCommand } from './commands/prices.ts';
import { rollCommands } from './commands/roll.ts';
import { shareCommands } from './commands/shares.ts';
import { shipyardCommands } from './commands/shipyard.ts';
import { shipDramaCommand } from './commands/votes.ts';
import { voyageCommands } from './commands/voyage.ts';
import { HARD_TO_KILL } from './crew/numbers.ts';
import { characterRules } from './crew/sheet.ts';
import { SKILLS } from './crew/skills.ts';
import { STATS_EXAMPLE } from './crew/stats.ts';
import { fightWaits } from './fight/board.ts';
import { isActive, withdraw } from './fight/roster.ts';
import { isGone, overhaul, settleCondition } from './harm.ts';
import { performTitled } from './rolls/perform.ts';
import { QUALITIES } from './ship/catalogue.ts';
import { levelOf } from './ship/numbers.ts';
import { shipRules } from './ship/sheet.ts';
import { type Body, type Character, kinds, ORDERS, type State, tractorSetting } from './state.ts';
import { topics } from './topics.ts';
import { voteWaits } from './votes.ts';

const orders: OrderRules<State, Character> = {
  suggest: (_turn, _character, typed) => narrow(typed, ORDERS, (order) => order).map((value) => ({ value })),
  set(_turn, character, text) {
    const names = (order: string): string[] => [order, order.replace(' and ', ', '), order.replace(/^Fire$/, 'Attack')];
    character.orders = text === undefined ? undefined : pick(text, ORDERS, { noun: 'order', names });
  },
  describe: (_state, character) => character.orders,
};

const inService = (body: Readonly<Body>): boolean => !body.npc && !isGone(body);

export const firefly: Game<State> = {
  id: 'firefly',
  name: 'Firefly Unisystem',
  pitch: 'pool your points, build a ship, and keep her flying; the most detailed',
  kinds,
  commands: [
    ...rollCommands,
    oddsCommand,
    helpCommand,
    ...harmCommands,
    ...characterCommands,
    ...shipyardCommands,
    ...shareCommands,
    priceCommand,
    ...voyageCommands,
    shipDramaCommand,
    ...fightCommands,
    ...declareCommands,
  ],
  instead: { 'character stuff': 'Give a character gear with /item add.' },
  settings: [tractorSetting],
  topics,
  statsExample: STATS_EXAMPLE,
  money: 'Credits',
  terms: [...[...SKILLS, ...QUALITIES].map(({ name }) => name), HARD_TO_KILL],
  sample: [
    { seat: 1, command: '/character create name:Wash stats:str 2 dex 4 con 2 int 3 per 2 will 2 pilot 5 guns 2' },
    { seat: 2, command: '/character create name:Jayne stats:str 4 dex 3 con 3 int 1 per 2 will 2 guns 5 brawl 4' },
    { seat: 3, command: '/character create name:Kaylee stats:str 1 dex 2 con 2 int 4 per 4 will 2 fixit 5 sensors 3' },
    { seat: 1, command: '/ship create name:Serenity preset:transport' },
    { seat: 2, command: '/ship add what:Laser' },
    { seat: 3, command: '/ship add what:Passive Shields level:2' },
    { seat: 0, command: '/ship approve' },
    { seat: 0, command: '/fight start enemy:runabout' },
  ],
  characters: characterRules,
  ships: shipRules,
  orders,
  waiting: (state) => [...fightWaits(state), ...voteWaits(state)],

  release({ state, actor }, id) {
    const scrapped = state.ships[id];
    if (state.fight && isActive(state, state.fight, scrapped) && !actor.isGm)
      refuse('That ship is in a fight. Scrap it afterwards.');
    // Shares come back from a ship that is sold for scrap, but go down with a wreck.
    for (const { character, points } of scrapped && !scrapped.destroyed ? scrapped.shares : []) {
      const holder = state.characters[character];
      if (holder) holder.invested -= points;
    }
    const theirs = ({ character }: { character: string }): boolean => character === id;
    for (const ship of select(state.ships, ({ shares, stations }) => shares.some(theirs) || stations.some(theirs))) {
      // What a departing shareholder paid for stays built.
      ship.granted += ship.shares.find(theirs)?.points ?? 0;
      ship.shares = ship.shares.filter((share) => !theirs(share));
      ship.stations = ship.stations.filter((station) => !theirs(station));
    }
    removeWhere(state.votes, ({ ship }) => ship === id);
    for (const vote of select(state.votes)) vote.ballots = vote.ballots.filter((ballot) => !theirs(ballot));
    removeWhere(state.aims, ({ ship, at }) => ship === id || at === id);
    if (state.fight) withdraw(state.fight, id);
  },

  proceed(turn) {
    const account = new Account();
    proceed(turn, account);
    return account.addition();
  },

  onSessionStart(turn) {
    const account = new Account();
    for (const ship of select(turn.state.ships, inService)) {
      if (levelOf(ship, 'Mortgage') > 0) account.tell(`${ship.name} is mortgaged. A payment falls due each month.`);
      if (levelOf(ship, 'Knackered') > 0) performTitled(turn, { roller: ship, ship, action: 'Wear check' }, account);
    }
    return account.card();
  },

  onRest({ state }) {
    if (state.fight) refuse('Nobody rests during a fight. End it first with /fight end.');
    for (const character of select(state.characters, inService)) {
      character.damage = 0;
      settleCondition(character);
    }
    for (const ship of select(state.ships, inService)) overhaul(ship);
    return { lines: ['In port, the crew and its ships regain all their Life Points, and every fault is repaired.'] };
  },
};
