import { expect, test } from 'vitest';
import { voyage } from './support.ts';

test.each([
  'suave 4, athleticism 4, intellect 4, luck 2, haggling 3, robot repair (intellect) 2',
  'Suave 4 Athleticism 4 Intellect 4 Luck 2 Haggling 3 Robot repair (Intellect) 2',
  'SUAVE: 4; ath=4; int 4d6\nluck 2\n3 haggling\nrobot repair (int): 2.',
])('%s is read', (stats) => {
  const sheet = voyage().say('cy', 'character create', { name: 'Wren', stats });
  for (const part of [
    'Suave 4 · Athleticism 4 · Intellect 4 · Luck 2',
    'Haggling 3 (Suave)',
    'Robot repair 2 (Intellect)',
    'Unspent: 13 skill points',
  ])
    expect(sheet).toContain(part);
});

test.each([
  ['6/6/2/1', 'That is 15 stat points'],
  ['suave 7', '6 is the most'],
  ['suave 0', 'at least 1'],
  ['lying 6, charm 6, singing 6, parkour 1', 'That is 19 skill points'],
  ['lying 1, charm 1, singing 1, parkour 1, theater 1, throwing 1, navigation 1', 'That is 7 skills'],
  ['hagling 3', 'Did you mean Haggling?'],
  ['specialty: odes (suave), specialty: jigs (suave)', 'one specialty'],
  ['gear: axe +3, gear: saw +3', 'has chosen the +3'],
  ['gambling (luck) 2', 'Only a specialty'],
])('%s is refused', (stats, reason) => {
  expect(voyage().say('cy', 'character create', { name: 'Wren', stats })).toContain(reason);
});

test('points are spent and traded, and never overspent', () => {
  const { say } = voyage();
  expect(say('ann', 'character advance', { what: '3D printing (intellect)', points: 2 })).toContain(
    'learns 3D printing 2',
  );
  expect(say('ann', 'character advance', { what: 'trade', for: 'Sextant', kind: 'gear', points: 15 })).toContain(
    'trades 15 skill points',
  );
  expect(say('ann', 'roll', { what: '3d printing', with: 'sextant' })).toContain('4 dice');
  expect(say('ann', 'character advance', { what: 'shanties' })).toContain('Isla has 0');
  expect(say('ann', 'character edit', { set: 'suave 6' })).toContain('Only a GM');
  expect(say('gm', 'character edit', { name: 'Isla', set: 'suave +1, skill points 3' })).toMatch(
    /Suave 3.*3 skill points/s,
  );
  expect(say('ann', 'session award', { 'stat-points': 1 })).toContain('Only a GM');
});

test('a ship can be the home, with specialists and gear that can be upgraded', () => {
  const { say } = voyage();
  say('ann', 'ship create', { name: 'Petrel' });
  expect(say('ann', 'settlement resources', { amount: 9 })).toContain('Only a GM');
  say('gm', 'settlement resources', { amount: 5 });
  expect(say('ann', 'ship add', { what: 'Galley', level: 3 })).toContain('Resources 2');
  expect(say('ann', 'settlement upgrade', { what: 'galley' })).toContain('which is the most');
  say('bob', 'settlement add', { what: 'Old Tom', kind: 'specialist' });
  expect(say('bob', 'settlement move', { what: 'tom' })).toContain('now travelling');
  expect(say('bob', 'settlement upgrade', { what: 'scales' })).toContain('upgraded to +3');
  expect(say('ann', 'roll', { what: 'suave', with: 'galley, old tom, scales' })).toContain('9 dice');
  expect(say('ann', 'ship remove', { what: 'galley' })).toContain('Petrel loses Galley');
});
