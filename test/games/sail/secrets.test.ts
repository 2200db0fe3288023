import { expect, test } from 'vitest';
import { pressesOf } from '../../support/pure.ts';
import { voyage } from './support.ts';

const secretRoll = { what: 'suave', target: 3, as: 'Isla', secret: true };

test("a GM's secret reroll changes nothing that players see, until the Luck is spent in public", () => {
  const { table, say } = voyage();
  say('ann', 'roll', { what: 'haggling', target: 9 });
  const seen = () => [say('ann', 'character show'), say('ann', 'party')];
  const before = seen();
  say('gm', 'roll', secretRoll);
  const reroll = table.run('gm', 'roll', { what: 'reroll', as: 'Isla', secret: true });
  expect(reroll.public).toBeUndefined();
  expect(reroll.private?.title).toContain('Suave');
  expect(seen()).toEqual(before);
  expect(say('gm', 'roll', { what: 'reroll', as: 'Isla' })).toContain('no Luck left');

  const spend = pressesOf(reroll).find(({ path }) => path === 'luck owed');
  expect(say('gm', 'luck owed', spend?.args)).toContain('Rerolls 0/1');
  expect(say('gm', 'luck owed', spend?.args)).toContain('spent already');
});

test("the table hears of a reroll of a player's secret roll, whoever makes it", () => {
  const { say } = voyage();
  say('ann', 'roll', secretRoll);
  expect(say('gm', 'roll', { what: 'reroll', as: 'Isla' })).toContain('Isla made a secret roll');
  expect(say('ann', 'character show')).toContain('Rerolls 0/1');
});

test('a roll offers no Luck that is not there', () => {
  const { table } = voyage();
  const paths = (user: string) => pressesOf(table.run(user, 'roll', { what: 'suave' })).map(({ path }) => path);
  expect(paths('ann')).toContain('reroll');
  expect(paths('bob')).not.toContain('reroll');
});
