import { expect, test } from 'vitest';
import * as rules from '../../../src/games/firefly/rules.ts';
import { WEAPON_NAMES, WEAPONS } from '../../../src/games/firefly/ship/catalogue.ts';

test('success levels follow the table, with its wide fifth step', () => {
  const totals = [-3, 8, 9, 10, 11, 13, 15, 16, 17, 20, 21, 23, 24, 27];
  expect(totals.map(rules.successLevels)).toEqual([0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8]);
});

test('the defender wins ties, and below 9 nobody wins', () => {
  expect([rules.succeeds(12, 1, 11), rules.succeeds(12, 1, 12), rules.succeeds(8, 1, 3)]).toEqual([true, false, false]);
});

test('a level costs 1 up to 5, then 3', () => {
  expect([0, 5, 6, 7].map(rules.levelCost)).toEqual([0, 5, 8, 11]);
});

test('people are at -4 below 5 Life Points, and ships at 5', () => {
  expect([11, 10, 5, 4].map(rules.woundPenalty)).toEqual([0, -2, -2, -4]);
  expect([11, 10, 6, 5].map(rules.manoeuvrePenalty)).toEqual([0, -2, -2, -4]);
});

test('survival is at -1 for each full 10 below 0', () => {
  expect([-9, -10, -19, -20].map(rules.survivalPenalty)).toEqual([0, -1, -1, -2]);
});

test('a Blaster at 3 success levels does 22 through Structure 2, and 18 behind a Passive Shield', () => {
  const damage = rules.weaponDamage(WEAPONS.Blaster, 3);
  expect([0, 1, 9].map((level) => rules.damageTaken(damage, 2, rules.shieldSoak(level)))).toEqual([22, 18, 0]);
});

test('the weapon table is the source’s', () => {
  const rows = WEAPON_NAMES.map((name) => `${WEAPONS[name].base}+${WEAPONS[name].bonus} ${WEAPONS[name].levels}`);
  expect(rows).toEqual(['12+4 1', '16+4 2', '16+6 2', '20+6 4', '24+4 6', '24+4 3', '30+4 4']);
});

test('a vote needs over half the shares', () => {
  expect([rules.voteCarries(5, 0, 10), rules.voteCarries(6, 0, 10), rules.voteCarries(0, 5, 10)]).toEqual([
    undefined,
    true,
    false,
  ]);
});
