import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/core/refusal.ts';
import { QUALITIES, WEAPON_NAMES } from '../../../src/games/firefly/ship/catalogue.ts';
import * as numbers from '../../../src/games/firefly/ship/numbers.ts';
import { aboard, crew } from './support.ts';

describe('hulls', () => {
  test('the bare shell', () => {
    const sheet = crew().say('gm', 'ship create', { name: 'Serenity', points: 8 });
    for (const part of [
      'Points 8/8 · Spaces 8/20',
      'Life Points 26/26',
      'Piloting +0',
      'Cargo and cabins: 12',
      'Drama Points 5/5',
    ])
      expect(sheet).toContain(part);
  });

  test.each([
    [
      'transport',
      45,
      [2, 5, 3, 2],
      38,
      '-2 · Acceleration 0.4',
      50,
      ['Laser', 'Shuttle 2', 'MedBay 5', 'Passive Shields 10'],
    ],
    ['runabout', 21, [2, 2, 3, 2], 26, '+1 · Acceleration 1', 20, ['Quad Laser', 'Stealth 2']],
    ['fighter', 39, [3, 2, 4, 4], 30, '+3 · Acceleration 4', 20, ['Laser', 'Passive Shields 2', 'Sturdy 2']],
  ])(
    'the %s matches the source, and its points can all be spent',
    (preset, points, attributes, life, handling, spaces, wares) => {
      const table = crew();
      const sheet = table.say('ann', 'ship create', { name: 'Serenity', preset });
      const [structure, size, man, speed] = attributes;
      expect(sheet).toContain(`Structure ${structure} · Size ${size} · Maneuvrability ${man} · Speed ${speed}`);
      expect(sheet).toContain(`Piloting ${handling}\nLife Points ${life}/${life}`);
      expect(sheet).toMatch(new RegExp(`Points \\d+/${points} · Spaces \\d+/${spaces}`));
      expect(table.fit('Serenity', ...wares).say('ann', 'ship show')).toContain(`Points ${points}/${points}`);
    },
  );
});

describe('building', () => {
  test('says what would make a build fit', () => {
    const table = aboard('MedBay 2');
    expect(table.say('ann', 'ship show')).toContain('Spaces 10/20');
    expect(table.refusal('ann', 'ship add', { what: 'Computers', level: 17 })).toContain('27 spaces need Size 3');
    table.run('gm', 'ship edit', { set: 'points 11' });
    expect(table.refusal('ann', 'ship add', { what: 'Sturdy' })).toContain('Find 2 more points');
  });

  test('drawbacks and negative levels give points and take no space', () => {
    const table = aboard('Mortgage', 'Annoying Squeak', 'Sensors -2');
    expect(table.say('ann', 'ship show')).toContain('Points 8/105 · Spaces 8/20');
    expect(table.refusal('ann', 'ship add', { what: 'Mortgage' })).toContain('only once');
    expect(table.say('ann', 'ship add', { what: 'Sensors', level: 3 })).toContain('Points 9/103 · Spaces 9/20');
  });

  test('a weapon buys only the levels that it lacks, and takes only those away', () => {
    const table = aboard('Weapons 3');
    expect(table.say('ann', 'ship add', { what: 'Linked Laser' })).toContain('Points 12/99');
    expect(table.refusal('ann', 'ship remove', { what: 'Weapons' })).toContain('Remove a weapon first');
    expect(table.say('ann', 'ship remove', { what: 'Linked Laser' })).toContain('Points 11/99');
  });

  test('spare torpedoes cost 1 and no space, and fired ones are never refunded', () => {
    const table = aboard('Torpedo 2');
    expect(table.say('ann', 'ship show')).toContain('Points 12/99 · Spaces 11/20');
    for (const left of [1, 0])
      expect(table.say('bob', 'roll', { what: 'fire', modifier: -5 }, 1)).toContain(`${left} left`);
    expect(table.refusal('bob', 'roll', { what: 'fire', with: 'torpedo' })).toContain('no Plasma Torpedo left');
    expect(table.refusal('bob', 'ship remove', { what: 'Spare Torpedo' })).toContain('cannot be sold back');
    expect(table.say('bob', 'ship remove', { what: 'torpedo' })).toContain('Points 10/99');
  });

  test('a new price changes later purchases only, and the GM can add qualities', () => {
    const table = aboard('MedBay');
    table.run('gm', 'ship price', { what: 'medbay', cost: 5 });
    expect(table.say('ann', 'ship add', { what: 'MedBay' })).toContain('Points 14/99');
    expect(table.say('ann', 'ship remove', { what: 'MedBay', level: 2 })).toContain('Points 8/99');
    table.run('gm', 'ship price', { what: 'Still', cost: 2 });
    expect(table.say('ann', 'ship add', { what: 'still', level: 2 })).toContain('Points 12/99 · Spaces 10/20');
    expect(table.say('ann', 'roll', { what: 'science', with: 'still' }, 5)).toContain('Still +2');
    expect(table.refusal('ann', 'ship price', { what: 'Big', cost: 0 })).toContain('Only a GM');
  });

  test('a change by a player needs approving again', () => {
    const table = aboard();
    expect(table.say('ann', 'ship add', { what: 'Luxury' })).toContain("Waiting for the GM's approval");
    expect(table.refusal('ann', 'fight start', { enemy: 'Raider' })).toContain('not approved');
  });

  test('shares are Quality Points, which cannot be taken back once spent', () => {
    const table = crew();
    expect(table.refusal('ann', 'ship create', { name: 'Serenity', points: 50 })).toContain('Only a GM');
    table.run('ann', 'ship create', { name: 'Serenity' });
    expect(table.refusal('gm', 'ship approve')).toContain('The shell costs 8');
    expect(table.refusal('ann', 'ship invest', { amount: 16 })).toContain('15 Quality Points unspent');
    table.run('ann', 'ship invest', { amount: 11 });
    expect(table.refusal('ann', 'character advance', { what: 'Rich', cost: 5 })).toContain('Shares in a ship count');
    expect(table.fit('Serenity', 'Sturdy').refusal('ann', 'ship invest', { amount: -1 })).toContain('would have 10');
    table.run('ann', 'character retire');
    expect(table.say('bob', 'ship show')).toContain('Points 11/11');
  });
});

describe('under way', () => {
  test('a trip scales by 2 / Speed', () => {
    expect(aboard('Main Engines 2').say('ann', 'ship travel', { time: '5 days' })).toContain('\n2.5 days');
  });

  test('a Knackered ship checks its wear each session, which upkeep shifts at no cost', () => {
    const table = aboard('Knackered');
    expect(table.say('gm', 'ship damage', { what: 'neglect', amount: 9 })).toContain('Wear and Tear -5');
    expect(table.say('gm', 'ship repair', { what: 'upkeep' })).toContain('Wear and Tear -4');
    expect(table.say('gm', 'session start', {}, 7)).toContain('minor fault');
    expect(table.say('ann', 'ship show')).toContain('Points 8/102');
  });

  test('a repair clears a fault, then restores a Life Point a level; a port restores all', () => {
    const table = aboard();
    table.run('gm', 'wound', { who: 'Serenity', amount: 10, on: 'side engine' });
    expect(table.say('cy', 'ship repair', {}, 1)).toContain('Repaired: Side engine');
    expect(table.say('cy', 'ship repair', {}, 4)).toContain('Life Points 19/26');
    expect(table.say('cy', 'ship repair', { what: 'port' })).toContain('Life Points 26/26');
  });

  test('the shares vote on a Drama Point', () => {
    const table = aboard('Beloved');
    for (const [user, amount] of [
      ['ann', 5],
      ['bob', 4],
      ['cy', 1],
    ] as const)
      table.run(user, 'ship invest', { amount });
    expect(table.say('ann', 'ship drama', { use: 'roll' })).toContain('For 5/10');
    expect(table.say('cy', 'ship drama', { use: 'yes' })).toContain('Drama Points 5/6');
    expect(table.say('ann', 'roll', { what: 'pilot' }, 1)).toContain("Ship's Drama Point +10");
    expect(table.say('ann', 'roll', { what: 'pilot' }, 1)).toContain('Total 9');
    expect(table.say('bob', 'ship drama', { use: 'an old friend calls' })).toContain(
      'A plot twist\nan old friend calls',
    );
    expect(table.say('ann', 'ship drama', { use: 'no' })).toContain('The vote fails');
  });

  test('with no shares each has one vote, and the GM can settle it', () => {
    const table = aboard();
    table.run('gm', 'wound', { who: 'Serenity', amount: 9 });
    expect(table.say('ann', 'ship drama', { use: 'heal' })).toContain('For 1/3');
    expect(table.refusal('ann', 'ship drama', { use: 'pass' })).toContain('Only a GM');
    expect(table.say('gm', 'ship drama', { use: 'pass' })).toContain('Life Points 21/26');
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'no adds, removes and price changes give an illegal ship or free points (seed %i)',
  (seed) => {
    const table = crew(seed);
    const granted = 8 + table.random(50);
    table.run('gm', 'ship create', { name: 'Serenity', points: granted });
    const wares = [...WEAPON_NAMES, ...QUALITIES.map(({ name }) => name)];
    const any = <Item>(items: readonly Item[]) => items[table.random(items.length)] as Item;
    let allowed = 0;
    for (let step = 0; step < 600; step++) {
      const [user, path, args] = any([
        ['ann', 'ship add', { what: any(wares), level: any([1, 1, 2, 5, -1, -3]) }],
        ['ann', 'ship add', { what: any(wares) }],
        ['ann', 'ship remove', { what: any(wares), level: any([1, 1, 2]) }],
        ['gm', 'ship price', { what: any(wares), cost: table.random(5) }],
      ] as const);
      if (!(table.attempt(user, path, args) instanceof Refusal)) allowed++;
      const ship = table.ship();
      expect(numbers.pointsSpent(ship)).toBeLessThanOrEqual(numbers.budgetOf(ship));
      expect(Math.min(numbers.spareSpaces(ship), numbers.freeWeaponLevels(ship))).toBeGreaterThanOrEqual(0);
      for (const { level, paid } of ship.qualities) expect(paid).toHaveLength(Math.abs(level));
    }
    expect(allowed).toBeGreaterThan(150);
    for (let pass = 0; pass < 60 && table.ship().qualities.length > 0; pass++)
      for (const what of wares) table.attempt('ann', 'ship remove', { what });
    expect(table.say('ann', 'ship show')).toContain(`Points 8/${granted} · Spaces 8/20`);
  },
);
