import { expect, test } from 'vitest';
import { type GameCommand, invoke, typedFrom } from '../../../src/core/command.ts';
import { Refusal } from '../../../src/core/refusal.ts';
import { sheetId } from '../../../src/core/sheets.ts';
import type { Press } from '../../../src/core/view.ts';
import { isDecided } from '../../../src/games/firefly/fight/roster.ts';
import { firefly } from '../../../src/games/firefly/index.ts';
import { PRESETS, WEAPON_NAMES } from '../../../src/games/firefly/ship/catalogue.ts';
import { type Fight, kinds, type State } from '../../../src/games/firefly/state.ts';
import { crew } from './support.ts';

const EXTRAS = ['Passive Shields', 'Active Shields', 'Tractor Beam 3', 'Autopilot 2', 'Shuttle', 'Hard to Kill 2'];
const ACTIONS = [
  'fire',
  'fire',
  'fire',
  'evade and fire',
  'evade',
  'aim',
  'shields',
  'tractor',
  'ram',
  'flee',
  'repair',
  'release',
];
const MOST_ROUNDS = 200;

/** Runs a command straight on the state: no draft, validation or rendering, which a thousand fights cannot afford. */
function play(state: State, user: string, path: string, args: Press['args'], random: (bound: number) => number) {
  const command = firefly.commands.find((each) => each.path === path) as GameCommand<State>;
  const actor = { id: user, name: user, isGm: user === 'gm' };
  const dice = { roll: (count: number, sides: number) => Array.from({ length: count }, () => random(sides) + 1) };
  const newId = () => sheetId(1000 + random(1e9), 0);
  invoke(command, { state, actor, typed: typedFrom(args), now: 0, actionNumber: 1, dice, newId, involve() {} });
}

test('1,000 random fights each wait for someone who can act, and come to an end', () => {
  const table = crew(5);
  const start = table.state;
  const any = <Item>(items: readonly Item[]) => items[table.random(items.length)] as Item;
  const endings = new Set<string>();

  for (let played = 0; played < 1000; played++) {
    table.state = start;
    table.run('gm', 'ship create', { name: 'Serenity', preset: any(PRESETS).name, points: 80 });
    for (const what of [any(WEAPON_NAMES), any(EXTRAS)]) table.attempt('gm', 'ship add', { what });
    const enemy = Array.from({ length: any([1, 1, 2]) }, () => any(PRESETS).name).join();
    table.run('gm', 'fight start', { enemy, hidden: table.random(4) === 0 });
    table.state = structuredClone(table.state);
    const fight = () => table.state.fight as Fight;

    while (!isDecided(table.state, fight())) {
      const wait = firefly.waiting(table.state)[0];
      if (!wait || fight().round > MOST_ROUNDS) throw new Error(`Fight ${played} stalled in round ${fight().round}.`);
      const [user, path] = wait.characters[0]
        ? [table.state.characters[wait.characters[0]]?.owner ?? '', 'fight act']
        : ['gm', 'fight enemy'];
      const action = any(ACTIONS);
      const foes = Object.values(table.state.ships).filter(
        ({ npc, destroyed }) => npc !== (user === 'gm') && !destroyed,
      );
      const vs = /fire|aim|tractor|ram/.test(action) ? any(foes).id : undefined;
      try {
        play(table.state, user, path, { action, vs }, table.random);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        play(table.state, user, path, { action: 'pass' }, table.random);
      }
    }
    for (const ship of Object.values(table.state.ships)) kinds.ships.schema.parse(ship);
    const fled = fight().ships.some((entry) => entry.fled);
    endings.add(table.ship().destroyed ? 'lost' : fled ? 'fled' : 'won');
  }
  expect([...endings].sort()).toEqual(['fled', 'lost', 'won']);
}, 300_000);
