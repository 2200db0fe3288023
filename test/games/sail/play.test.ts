import { expect, test } from 'vitest';
import { scale } from '../../../src/games/sail/settings.ts';
import { kinds } from '../../../src/games/sail/state.ts';
import { pressesOf } from '../../support/pure.ts';
import { voyage } from './support.ts';

test('a pool is put together from the sheet', () => {
  const { say } = voyage();
  say('ann', 'wound', { who: 'Isla', on: 'suave', amount: -3 });
  expect(say('ann', 'roll', { what: 'haggling', target: 'easy' })).toMatch(/0 successes · Failed.*0 dice/s);
  expect(say('ann', 'roll', { what: 'shanties' })).toContain('2 dice');
  expect(say('ann', 'roll', { what: 'intellect + haggling' })).toContain('2 dice: Intellect 1 · Haggling 1');
  expect(say('ann', 'heal', { who: 'Isla' })).toContain('Suave -2');
  expect(say('ann', 'roll', { what: 'parkour', with: 'rope, scales' })).toContain('Only one piece of gear');
  expect(voyage({ bonuses: 'all' }).say('ann', 'roll', { what: 'parkour', with: 'rope, scales' })).toContain('4 dice');
});

test('the scale and criticals follow the settings', () => {
  const roll = { what: 'suave', target: 'easy' };
  expect(voyage().say('ann', 'roll', roll, [6, 6])).toContain('Critical success');
  const { say } = voyage({ criticals: 'called', scale: '2/4/6' });
  expect(say('ann', 'roll', roll, [6, 6])).toMatch(/^(?!.*Critical).*target 2 \(easy\)/s);
  expect(say('ann', 'roll', { ...roll, with: 'critical' }, [1, 4])).toContain('Critical failure');
});

test('Luck rerolls a failure, and comes back when the session ends', () => {
  const { say } = voyage();
  const reroll = (args = {}) => say('ann', 'roll', { what: 'reroll', ...args }, [2, 2]);
  say('ann', 'roll', { what: 'suave', target: 1 }, [4, 2]);
  expect(reroll()).toContain('only a failure');
  say('ann', 'roll', { what: 'suave', target: 2 }, [4, 2]);
  expect(reroll({ with: 'complication' })).toContain('only in a Struggle');
  expect(reroll()).toMatch(/0 successes.*Rerolls 0\/1/s);
  expect(reroll()).toContain('no Luck left');
  say('gm', 'session end');
  expect(say('ann', 'character show')).toContain('Rerolls 1/1');
  expect(say('ann', 'wound', { who: 'Isla', on: 'luck' })).toContain('Rerolls 0/0');
});

test('help can come first, and counts once', () => {
  const { say } = voyage();
  const help = { who: 'Isla', with: 'suave', for: 'haggling' };
  expect(say('bob', 'help', help, [4, 5])).toContain("Isla's next Haggling roll");
  expect(say('bob', 'help', help)).toContain('already rolled');
  expect(say('ann', 'odds', { what: 'haggling', target: 3 })).toContain('87.5% to pass');
  expect(say('ann', 'roll', { what: 'haggling', target: 3 }, [4, 2, 2])).toContain('3 successes together · Passed');
  expect(say('ann', 'roll', { what: 'haggling', target: 3 }, [4, 2, 2])).toContain('1 success · Failed');
});

test('a tie plays another exchange, and a defeat earns a warning', () => {
  const { say } = voyage();
  const start = () => say('gm', 'struggle start', { goal: 'Win the debate', opponent: 'Bram' });
  start();
  say('ann', 'roll', { what: 'suave' }, [6, 6]);
  expect(say('ann', 'struggle withdraw')).toContain('The crew: 0 successes');
  say('ann', 'roll', { what: 'suave' }, [2, 2]);
  expect(say('ann', 'roll', { what: 'reroll', with: 'complication' }, [4])).toContain(
    'The crew: 1 success, 0 failures',
  );
  expect(say('ann', 'roll', { what: 'reroll', with: 'complication' })).toContain('has had it');
  expect(say('ann', 'roll', { what: 'suave' })).toContain('not part of the Struggle');
  say('bob', 'roll', { what: 'suave' }, [4, 2]);
  expect(say('gm', 'struggle end')).toContain('Exchange 2/2');
  say('bob', 'roll', { what: 'suave' }, [4, 2]);
  expect(say('gm', 'struggle end')).toContain('The crew loses');
  expect(start()).toContain('Warning');
  expect(say('gm', 'struggle end', { winner: 'stalemate' })).toContain('stalemate');
});

test('NPCs can go first, and exchanges do not wait for the absent', () => {
  const { say } = voyage();
  say('ann', 'player orders', { set: 'haggling, scales' });
  say('ann', 'player away', { set: 'orders' });
  const start = { goal: 'Outbid them', opponent: 'Broker', dice: '2', first: 'npcs', exchanges: 2 };
  expect(say('gm', 'struggle start', start)).toContain('Waiting for the GM to roll for Broker');
  expect(say('gm', 'struggle end')).toContain('Nothing has been rolled for Broker');
  expect(say('gm', 'struggle npc')).toContain('Waiting for Bram.');
  expect(say('bob', 'struggle pass')).toMatch(/Isla rolls Haggling, on standing orders.*5 dice.*Exchange 2 begins/s);
  say('bob', 'player away', { set: 'skip' });
  expect(say('gm', 'struggle npc')).toMatch(/standing orders.*Waiting for the GM to close/s);
});

test('old rolls are forgotten', () => {
  const { table, say } = voyage();
  for (let rolls = 0; rolls < 100; rolls++) say('ann', 'roll', { what: 'suave', target: 'hard' });
  expect(Object.keys(table.state.rolls)).toHaveLength(26);
});

test('the GM adds, skips and removes, and an old button does nothing', () => {
  const { table, say } = voyage();
  const old = pressesOf(table.run('gm', 'struggle start', { goal: 'Spell it' })).find(
    ({ path }) => path === 'struggle pass',
  );
  expect(say('gm', 'struggle add', { opponent: 'Owl, Crow', dice: '3d6, 2' })).toMatch(/Owl: 3 dice.*Crow: 2 dice/s);
  expect(say('gm', 'struggle remove', { who: 'crow' })).not.toContain('Crow:');
  expect(say('gm', 'struggle skip', { who: 'bram' })).toContain('Waiting for Isla.');
  expect(say('gm', 'struggle go')).toContain('Exchange 2/2');
  expect(say('ann', 'struggle pass', old?.args)).toContain('nothing was done');
  expect(say('gm', 'struggle end', { winner: 'Owl' })).toContain('The crew loses');
});

test('a complication with no place asks for one, keeps its note, and lands once', () => {
  const { table, say } = voyage();
  const [choice] = pressesOf(table.run('gm', 'wound', { who: 'Isla', amount: 2, note: 'hoarse' }));
  expect(say('gm', 'wound', choice?.args)).toMatch(/Haggling -2.*hoarse/s);
  expect(say('gm', 'wound', choice?.args)).toContain('Refused');
});

test('the scale is typed as numbers or words, and must rise', () => {
  expect(['2/4/6', 'hard 5'].map(scale.read)).toEqual(['2/4/6', '1/3/5']);
  expect(() => scale.read('3/3/9')).toThrow('more than the last');
});

test('only the latest rolls of recent rollers, and of a Struggle, are kept', () => {
  const { table, say } = voyage();
  say('gm', 'struggle start', { goal: 'Outlast them' });
  say('ann', 'roll', { what: 'suave' });
  for (let nth = 0; nth < 80; nth++) {
    say(`user${nth}`, 'character create', { name: `Hand ${nth}`, stats: '2/2/2/1' });
    say(`user${nth}`, 'roll', { what: 'suave' });
  }
  say('gm', 'roll', { what: 'suave', as: 'Bram', secret: true });
  expect(Object.keys(table.state.rolls)).toHaveLength(52);
  expect(say('user29', 'roll', { what: 'reroll' })).toContain('no roll to reroll');
  expect(say('user30', 'roll', { what: 'reroll' })).toContain('Spends Luck');
  expect(say('ann', 'roll', { what: 'reroll' })).toContain('counts toward the Struggle');
});

test('a modifier and a difficulty can follow the skill', () => {
  const { say } = voyage();
  for (const what of ['haggle +2 medium', 'Haggling Medium + 2'])
    expect(say('ann', 'roll', { what })).toMatch(/target 3 \(medium\).*5 dice: Suave 2 · Haggling 1 · modifier \+2/s);
  expect(say('ann', 'odds', { what: 'haggling −1' })).toContain('2 dice');
  expect(say('ann', 'roll', { what: 'haggling hard', target: 2 })).toContain('gives the target twice');
});

test('no stored number can make a pool too large to roll', () => {
  const { table, say } = voyage();
  say('gm', 'character edit', { name: 'Isla', set: 'trait: gills +1' });
  say('gm', 'struggle start', { goal: 'Swim', dice: '7' });
  say('ann', 'roll', { what: 'suave' });
  const { characters, rolls, struggle } = table.state;
  const fits = (kind: 'characters' | 'rolls' | 'struggle', sheet: unknown, field: string) => {
    const json = JSON.stringify(sheet).replace(new RegExp(`"${field}":\\d+`), `"${field}":1000000`);
    return kinds[kind].schema.safeParse(JSON.parse(json)).success;
  };
  expect(fits('struggle', struggle, 'successes')).toBe(true);
  expect(fits('struggle', struggle, 'dice')).toBe(false);
  expect(fits('struggle', struggle, 'exchanges')).toBe(false);
  expect(fits('rolls', Object.values(rolls)[0], 'dice')).toBe(false);
  expect(fits('characters', Object.values(characters)[0], 'bonus')).toBe(false);
});
