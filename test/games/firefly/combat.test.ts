import { describe, expect, test } from 'vitest';
import { firefly } from '../../../src/games/firefly/index.ts';
import { aboard, type Crew } from './support.ts';

/** Serenity is first in the order of fire. */
function fight(ours: string[], theirs: string[] = ['Blaster']) {
  const table = aboard(...ours).fit('Raider', ...theirs);
  table.say('gm', 'fight start', { enemy: 'Raider' }, 10, 1);
  return table;
}

const act = (table: Crew, user: string, action: string, rest = {}) => table.say(user, 'fight act', { action, ...rest });
const go = (table: Crew, ...faces: number[]) => table.say('gm', 'fight go', {}, ...faces);

describe('a round', () => {
  test('rolls evasion and aim first, then fires in order, and shows each sum', () => {
    const table = fight(['Blaster'], ['Blaster', 'Passive Shields']);
    act(table, 'bob', 'fire');
    table.run('cy', 'help', { who: 'Jayne' });
    act(table, 'ann', 'evade');
    const text = table.say('gm', 'fight enemy', {}, 5, 4, 3, 7);
    expect(text).toMatch(/Aim \+2 .*Wash · Evade.*Total 13 · Dexterity \+3 · Guns \+5 · Aim \+2/s);
    expect(text).toContain('18 damage = 12 + 4 × 3 - Structure 2 - shields 4');
    expect(text).toMatch(/Raider · Fire Blaster.*Miss: evasion 12 holds.*Fight · round 2/s);
    expect(table.state.aims).toEqual({});
  });

  test('a ship destroyed first does not fire', () => {
    const table = fight(['Quad Laser']);
    act(table, 'bob', 'fire');
    table.run('gm', 'fight enemy');
    const text = go(table, 10, 6, 1);
    expect(text).toContain('Raider is destroyed');
    expect(text).not.toContain('Raider · Fire');
    expect(firefly.waiting(table.state)).toEqual([]);
  });

  test('the pilot may evade and fire one weapon at -2, and nobody else gets two actions', () => {
    const table = fight(['Heavy Torpedo'], ['Compact']);
    expect(table.refusal('bob', 'fight act', { action: 'aim, fire' })).toContain('one action a round');
    act(table, 'ann', 'evade');
    act(table, 'ann', 'fire');
    expect(table.refusal('bob', 'fight act', { action: 'fire' })).toContain('is manned');
    expect(table.refusal('bob', 'fight act', { action: 'flee' })).toContain('Wash has the helm');
    expect(go(table, 5, 1)).toContain(
      "Pilot firing -2 · Heavy torpedo -2 · Target's Compact -1\nHeavy Plasma Torpedo: 0 left",
    );
  });

  test('aims do not stack, and wait for the next shot', () => {
    const table = fight(['Blaster']);
    act(table, 'cy', 'aim');
    act(table, 'ann', 'aim');
    expect(go(table, 7, 7)).toContain('Aims do not stack');
    act(table, 'bob', 'fire');
    expect(go(table, 1)).toContain('Total 12 · Dexterity +3 · Guns +5 · Aim +3');
  });

  test('active shields soak for that round, on top of passive ones', () => {
    const table = fight(['Active Shields', 'Passive Shields']);
    act(table, 'cy', 'shields');
    table.run('gm', 'fight enemy');
    expect(go(table, 6, 8)).toContain('6 damage = 12 + 4 × 3 - Structure 2 - shields 16');
    table.run('gm', 'fight enemy');
    expect(go(table, 4)).toContain('- shields 4');
  });

  test('a Drama Point adds to damage, declared first', () => {
    const table = fight(['Blaster']);
    act(table, 'bob', 'fire', { with: 'drama damage' });
    expect(go(table, 1)).toMatch(/24 damage = 12 \+ 4 × 1 \+ Drama 10.*Drama Points 9\/10/s);
  });

  test("the ship's Drama Point adds to the next hit, from the weapon that is named", () => {
    const table = fight(['Laser', 'Blaster']);
    table.run('ann', 'ship drama', { use: '+10 to damage' });
    table.run('bob', 'ship drama', { use: 'yes' });
    act(table, 'bob', 'fire the blaster');
    expect(go(table, 1)).toContain('24 damage = 12 + 4 × 1 + Drama 10');
    expect(table.ship().boosts).toEqual([]);
  });

  test('a second ship fights with those who have stations on it', () => {
    const table = aboard('Blaster').fit('Raider', 'Blaster');
    table.run('gm', 'ship create', { name: 'Shuttle Two', preset: 'runabout' });
    table.fit('Shuttle Two', 'Laser').run('bob', 'ship station', { what: 'gunner', ship: 'Shuttle Two' });
    table.run('gm', 'fight start', { enemy: 'Raider' });
    expect(act(table, 'bob', 'fire')).toContain('Jayne: Fire Laser at Raider');
    expect(act(table, 'cy', 'fire')).toContain('Kaylee: Fire Blaster at Raider');
    table.run('gm', 'fight remove', { enemy: 'Serenity' });
    expect(firefly.waiting(table.state)).toMatchObject([{ characters: [], gm: true }]);
  });

  test('the autopilot evades when nobody takes the helm', () => {
    const table = fight(['Autopilot 2']);
    table.run('gm', 'fight enemy');
    expect(go(table, 8, 7)).toContain('Miss: evasion 12 holds');
  });

  test('a tractor beam holds by either attribute, or by both if the campaign says so', () => {
    const table = fight(['Tractor Beam 2'], ['Main Engines']);
    const start = table.state;
    act(table, 'bob', 'tractor');
    expect(go(table, 5)).toContain('Raider is held');
    expect(table.refusal('gm', 'fight enemy', { action: 'flee' })).toContain('held by a tractor beam');
    act(table, 'bob', 'release');
    expect(go(table)).toContain('releases');
    table.state = { ...start, settings: { tractor: 'both' } };
    act(table, 'bob', 'tractor');
    expect(go(table, 5)).toContain('too quick');
  });

  test('ramming hurts both ships', () => {
    const table = fight([], ['Sturdy']);
    act(table, 'ann', 'ram');
    go(table, 5);
    expect([table.ship('Raider').damage, table.ship().damage]).toEqual([9, 10]);
  });

  test('fleeing is opposed, with Speed, and the pursuer wins ties', () => {
    const table = fight(['Main Engines']);
    act(table, 'ann', 'flee');
    expect(go(table, 1, 5)).toContain('Raider wins the tie');
    act(table, 'ann', 'flee');
    expect(go(table, 2, 5)).toContain('Serenity gets away');
  });

  test('never waits for an absent player, who is skipped or follows orders', () => {
    const table = fight(['Blaster']);
    table.run('bob', 'player orders', { set: 'fire' });
    table.run('bob', 'player away', { set: 'orders' });
    table.run('cy', 'player away', { set: 'skip' });
    table.run('gm', 'fight enemy', { action: 'pass' });
    expect(act(table, 'ann', 'pass')).toMatch(/Jayne follows standing orders.*Jayne · Fire Blaster/s);
  });

  test('takes any number of ships, and asks which is the target', () => {
    const table = fight(['Blaster']);
    expect(table.say('gm', 'fight add', { enemy: 'fighter, fighter' })).toContain('Fighter and Fighter 2 join');
    expect(act(table, 'bob', 'fire')).toContain('Which ship is the target');
    expect(act(table, 'bob', 'fire', { vs: 'Fighter 2' })).toContain('Fire Blaster at Fighter 2');
    expect(table.refusal('bob', 'ship add', { what: 'Laser' })).toContain('in a fight');
  });
});

describe('damage', () => {
  test.each([
    [{ what: 'large asteroid' }, '6 damage = 12 × speed 1 - Structure 2 - shields 4'],
    [{ what: 'debris', speed: 3 }, '18 damage'],
    [{ what: 'dust' }, '0 damage'],
    [{ what: 'Blaster', amount: 3 }, '18 damage'],
    [{ what: 'Raider' }, 'Raider: Life Points 16/26'],
    [{ amount: 10 }, '4 damage'],
  ])('%o goes through the defences', (args, sum) => {
    expect(aboard('Passive Shields').say('gm', 'ship damage', args)).toContain(sum);
  });

  test('hampers manoeuvres at 10 and at 5', () => {
    const table = aboard();
    table.run('gm', 'wound', { who: 'Serenity', amount: 16 });
    expect(table.say('ann', 'roll', { what: 'pilot' }, 5)).toContain('Ship damage -2');
    table.run('gm', 'wound', { who: 'Serenity', amount: 5 });
    expect(table.say('ann', 'roll', { what: 'pilot' }, 5)).toContain('Ship damage -4');
  });

  test.each([
    [[1, 1], ['Hull breach: Cockpit']],
    [
      [2, 10, 3, 4, 8],
      ['Fire: Galley', 'Fire: Passenger quarters'],
    ],
    [
      [10, 10, 3, 5, 6],
      ['Computers and sensors', 'Side engine', 'Life support'],
    ],
    [[7, 8], ['Weapon: Laser']],
    [Array(8).fill(10), ['Something else']],
  ])('at 0, the faces %j give %j', (faces, faults) => {
    const table = aboard('Laser');
    table.say('gm', 'wound', { who: 'Serenity', amount: 26 }, ...faces);
    expect(table.ship().faults.map(({ kind, part }) => (part ? `${kind}: ${part}` : kind))).toEqual(faults);
  });

  test('a hit that does no damage is no catastrophe', () => {
    const table = aboard();
    table.say('gm', 'wound', { who: 'Serenity', amount: 40 }, 6);
    expect(table.say('gm', 'ship damage', { amount: 2 })).not.toMatch(/Catastrophe|must make/);
  });

  test('faults have their effects until repaired', () => {
    const table = aboard('Laser', 'Sensors 2', 'Shuttle');
    for (const on of ['main engine', 'side engine', 'computers', 'weapon', 'shuttle'])
      table.run('gm', 'wound', { who: 'Serenity', on });
    expect(table.say('ann', 'ship show')).toMatch(/Speed 0\nPiloting -2/);
    expect(table.say('cy', 'roll', { what: 'scan' }, 5)).toContain('Total 9');
    expect(table.refusal('bob', 'roll', { what: 'laser' })).toContain('broken');
    expect(table.refusal('bob', 'ship remove', { what: 'shuttle' })).toContain('broken');
    table.run('gm', 'heal', { who: 'Serenity', on: 'weapon' });
    expect(table.say('bob', 'roll', { what: 'fire' }, 1)).toContain('22 damage');
  });

  test('a destruction test left unrolled is made with the next round', () => {
    const table = fight(['Hard to Kill']);
    table.say('gm', 'wound', { who: 'Serenity', amount: 39 }, 6);
    table.run('gm', 'fight remove', { enemy: 'Kaylee' });
    expect(go(table, 5)).toContain('Total 8 · Structure +2 · Hard to Kill +1\nSerenity is destroyed');
  });
});
