import { expect, test } from 'vitest';
import { Refusal } from '../../../src/core/refusal.ts';
import { isDecided } from '../../../src/games/firefly/fight/roster.ts';
import { firefly } from '../../../src/games/firefly/index.ts';
import { PRESETS, WEAPON_NAMES } from '../../../src/games/firefly/ship/catalogue.ts';
import type { Fight } from '../../../src/games/firefly/state.ts';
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
      if (table.attempt(user, path, { action, vs }) instanceof Refusal) table.run(user, path, { action: 'pass' });
    }
    const fled = fight().ships.some((entry) => entry.fled);
    endings.add(table.ship().destroyed ? 'lost' : fled ? 'fled' : 'won');
  }
  expect([...endings].sort()).toEqual(['fled', 'lost', 'won']);
}, 300_000);
