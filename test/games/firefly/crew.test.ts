import { describe, expect, test } from 'vitest';
import { firefly } from '../../../src/games/firefly/index.ts';
import { pressesOf } from '../../support/pure.ts';
import { aboard, Crew, crew, textOf } from './support.ts';

describe('characters', () => {
  test.each([
    'str 2 dex 4 con 2 int 3 per 2 will 2 pilot 4 guns 2',
    'Strength: 2; DEX=4, con 2, intelligence 3, per 2, will 2, piloting 4, gun 2',
  ])('are made from %s, and keep their unspent points', (stats) => {
    const sheet = new Crew().say('ann', 'character create', { name: 'Wash', stats });
    for (const part of [
      'Life Points 26/26',
      'Pilot 4 · Guns 2',
      'Attribute points 15/15',
      'Skill points 6/20 · 14 unspent',
    ])
      expect(sheet).toContain(part);
  });

  test.each([
    ['4/4/4/2/1/1', '16 Attribute points'],
    ['dex 7', 'from 1 to 6'],
    ['pilot 7 guns 7', '22 Skill points'],
    ['quality Rich 16', '16 Quality points'],
    ['drawback Greedy 6, drawback Wanted 5', '10 points at most'],
    ['dexterty 3', 'Did you mean Dexterity?'],
    ['dex 2 dexterity 3', 'twice'],
    ['drama 20', 'Only a GM'],
  ])('cannot be %s', (stats, reason) => {
    expect(new Crew().refusal('ann', 'character create', { name: 'Wash', stats })).toContain(reason);
  });

  test('gain points from drawbacks, and Life Points from Hard to Kill', () => {
    const sheet = new Crew().say('ann', 'character create', {
      name: 'Zoë',
      stats: 'hard to kill 3, drawback Loyal 2, cooking 2',
    });
    for (const part of ['Life Points 27/27', 'Quality points 3/17', 'Cooking 2']) expect(sheet).toContain(part);
  });

  test('keep any name through an edit of their own text', () => {
    const table = new Crew();
    table.run('ann', 'character create', {
      name: 'Wash',
      stats: 'skill "3D printing" 2, skill Life 1, quality “Owes 5, or so” 1',
    });
    table.run('ann', 'character advance', { what: 'Says "shiny" \\ 24/7', cost: -2 });
    const before = table.state.characters;
    const [set] = Object.values(before).map((sheet) => firefly.characters.asText(sheet));
    table.run('gm', 'character edit', { name: 'Wash', set });
    expect(table.state.characters).toEqual(before);
    expect(table.say('ann', 'roll', { what: 'int + 3d printing' }, 5)).toContain('3D printing +2');
  });

  test('advance with what the GM awards', () => {
    const table = crew();
    expect(table.refusal('ann', 'character advance', { what: 'dex' })).toContain('Spend 1 point less');
    table.run('gm', 'session award', { what: 'Attribute', who: 'Wash' });
    expect(table.say('ann', 'character advance', { what: 'dex' })).toContain('Dexterity 5');
    expect(table.say('gm', 'character edit', { name: 'Wash', set: 'str 4, life 9' })).toContain('Life Points 9/34');
  });

  test('suffer penalties, then test to stay conscious and to live', () => {
    const table = crew();
    table.run('gm', 'wound', { who: 'Wash', amount: 16 });
    expect(table.say('ann', 'roll', { what: 'guns' }, 5)).toContain('Total 9 · Dexterity +4 · Guns +2 · Wounds -2');
    table.run('gm', 'wound', { who: 'Wash', amount: 13 });
    expect(table.say('ann', 'roll', { what: 'consciousness' }, 7)).toMatch(
      /Total 8 .* Below 0 -3\nWash falls unconscious/,
    );
    expect(table.refusal('ann', 'roll', { what: 'guns' })).toContain('unconscious');
    table.run('gm', 'wound', { who: 'Wash', amount: 7 });
    expect(table.say('ann', 'roll', { what: 'survival', with: 'drama' }, 1)).toContain('clings to life');
    expect(table.refusal('ann', 'roll', { what: 'survival' })).toContain('owes no');
    table.run('gm', 'wound', { who: 'Wash' });
    expect(table.say('ann', 'roll', { what: 'survival' }, 5)).toContain('Wash dies');
    expect(table.refusal('gm', 'heal', { who: 'Wash' })).toContain('dead');
  });

  test('spend a Drama Point to heal half, or on a twist', () => {
    const table = crew();
    table.run('gm', 'wound', { who: 'Wash', amount: 11 });
    expect(table.say('ann', 'heal', { who: 'Wash', on: 'drama' })).toMatch(/Life Points 20\/26\nDrama Points 9\/10/);
    expect(table.say('ann', 'character drama', { use: 'twist' })).toContain('Drama Points 8/10');
  });
});

describe('rolls', () => {
  test.each([
    ['dex + pilot', 13],
    ['Pilot+Int', 12],
    ['int pilot', 12],
    ['str + con', 9],
    ['dex x2', 13],
    ['dex doubled', 13],
    ['per', 7],
    ['doctor', 8],
  ])('%s with a 5 totals %i', (what, total) => {
    expect(crew().say('ann', 'roll', { what }, 5)).toContain(`Total ${total} `);
  });

  test('can need more success levels, and take a modifier and gear', () => {
    const table = crew();
    table.run('gm', 'item add', { name: 'Scope', bonus: 2, who: 'Wash' });
    const text = table.say('ann', 'roll', { what: 'guns', target: 3, modifier: -1, with: 'scope' }, 4);
    expect(text).toContain(
      'Failure: only 2 success levels\nTotal 11 · Dexterity +4 · Guns +2 · Modifier -1 · Scope +2',
    );
  });

  test('can be opposed', () => {
    const table = crew();
    const duel = (...faces: number[]) => table.say('ann', 'roll', { what: 'dex + guns vs per', vs: 'Jayne' }, ...faces);
    expect(duel(4, 7)).toContain('Success');
    expect(duel(4, 8)).toContain('Jayne wins the tie');
    expect(duel(2, 1)).toContain('nobody wins');
  });

  test.each([
    ['Side Engines 2', 'Pilot', 'Piloting +2'],
    ['Big', 'Evade', 'Piloting -1'],
    ['Compact', 'Pilot', 'Piloting +1'],
    ['Main Engines', 'Chase', 'Speed +3'],
    ['Sensors 2', 'Aim', "Ship's Sensors +2"],
    ['Sensors -1', 'Scan', "Ship's Sensors -1"],
    ['Computers 2', 'Research', "Ship's Computers +2"],
    ['Computers 2', 'Navigate', "Ship's Computers +2"],
    ['MedBay 3', 'Treat', 'MedBay +3'],
    ['Damage Control 2', 'Repair', 'Damage Control +2'],
    ['Damage Control 2', 'Emergency', 'Damage Control +2'],
    ['Clutter', 'Repair', 'Clutter +1'],
    ['Secret Compartments 2', 'Hide cargo', 'Secret Compartments +2'],
    ['Autopilot 3', 'Autopilot', 'Total 11 · Autopilot +6 · Piloting +0'],
    ['Wear and Tear -2', 'Wear', "Total 8 · Wear and Tear -2 · Kaylee's Fixit +5\nSerenity develops a minor fault"],
  ])('with %s, %s names it', (ware, what, term) => {
    const table = aboard(ware);
    table.run('gm', 'wound', { who: 'Serenity' });
    expect(table.say('ann', 'roll', { what }, 5)).toContain(term);
  });

  test('a plain roll has the ship only when it asks', () => {
    const table = aboard('Big');
    expect(table.say('ann', 'roll', { what: 'dex + pilot' }, 5)).toContain('Total 13');
    expect(table.say('ann', 'roll', { what: 'dex + pilot', with: 'Serenity' }, 5)).toContain('Total 12');
  });

  test('a scan is hindered by Stealth, and treatment heals', () => {
    const table = aboard().fit('Raider', 'Stealth 2');
    expect(table.say('cy', 'roll', { what: 'scan', vs: 'Raider' }, 5)).toContain("Target's Stealth -2");
    table.run('gm', 'wound', { who: 'Wash', amount: 5 });
    expect(table.say('cy', 'roll', { what: 'treat', vs: 'Wash' }, 7)).toContain('Life Points 23/26');
  });

  test('a secret shot harms nothing until its button is pressed, once', () => {
    const table = aboard('Blaster');
    table.faces.push(5);
    const view = table.run('bob', 'roll', { what: 'fire', vs: 'Raider', secret: true });
    expect([textOf(view).trim(), table.ship('Raider').damage]).toEqual(['Jayne made a secret roll.', 0]);
    const press = pressesOf(view).find(({ path }) => path === 'consequence');
    expect(table.say('bob', 'consequence', press?.args)).toContain('22 damage');
    expect(table.refusal('bob', 'consequence', press?.args)).toContain('has been applied');
  });

  test('a hidden target keeps its numbers out of a shot and its odds', () => {
    const seen = [['Compact', 'Sturdy'], ['MedBay']].map((wares) => {
      const table = aboard('Blaster').fit('Raider', 'Hard to Kill 5', ...wares);
      table.run('gm', 'ship edit', { ship: 'Raider', set: 'hidden: yes' });
      expect(table.refusal('bob', 'odds', { what: 'fire', vs: 'Raider' })).toContain('hidden');
      return table.say('bob', 'roll', { what: 'fire', vs: 'Raider' }, 5);
    });
    expect(seen[0]).toContain('Hit');
    expect(seen[0]).toBe(seen[1]);
  });
});

describe('hidden NPCs outside a fight', () => {
  test('are wounded, tested and healed in private', () => {
    const table = crew();
    table.run('gm', 'character create', { name: 'Badger', npc: true, hidden: true, stats: 'str 2 con 2' });
    const wounded = table.run('gm', 'wound', { who: 'Badger', amount: 30 });
    expect(textOf(wounded)).toContain('Life Points -4/26');
    const owed = pressesOf(wounded).find(({ path }) => path === 'roll');
    const later = [
      table.run('gm', 'roll', owed?.args),
      table.run('gm', 'heal', { who: 'Badger', amount: 2 }),
      table.run('gm', 'heal', { who: 'Badger', on: 'drama' }),
    ];
    for (const view of [wounded, ...later]) expect([view.public, view.log]).toEqual([undefined, undefined]);
  });

  test('a ship is damaged in private until it joins one', () => {
    const table = aboard();
    table.run('gm', 'ship edit', { ship: 'Raider', set: 'hidden: yes' });
    expect(table.run('gm', 'ship damage', { ship: 'Raider', amount: 5 }).public).toBeUndefined();
    table.run('gm', 'fight start', { enemy: 'Raider' });
    expect(table.say('gm', 'ship damage', { ship: 'Raider', amount: 5 })).toContain('numbers hidden');
  });
});

describe('aim', () => {
  test('a shot takes the best aim and leaves none for the next', () => {
    const table = aboard('Blaster').fit('Raider', 'Hard to Kill 10');
    table.say('cy', 'roll', { what: 'aim' }, 3);
    table.say('cy', 'roll', { what: 'aim', vs: 'Raider' }, 7);
    const shot = { what: 'fire', vs: 'Raider' };
    expect(table.say('bob', 'roll', shot, 1)).toContain('Aim +3');
    expect(table.say('bob', 'roll', shot, 1)).not.toContain('Aim');
  });

  test('the odds weigh a better aim in place of the present one, and none for a ram', () => {
    const table = aboard('Blaster');
    table.say('cy', 'roll', { what: 'aim' }, 5);
    const odds = table.say('ann', 'odds', { what: 'fire' });
    expect(odds).toContain('80% to succeed');
    expect(odds).toContain('With aim +3: 90%');
    expect(table.say('ann', 'odds', { what: 'ram', vs: 'Raider', target: 3 })).not.toContain('aim');
  });
});

describe('odds', () => {
  const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  test.each([
    [{ what: 'per' }, 1],
    [{ what: 'pilot', target: 4, modifier: -1 }, 1],
    [{ what: 'fire', with: 'heavy torpedo', vs: 'Raider' }, 1],
    [{ what: 'dex + guns', vs: 'Jayne' }, 2],
    [{ what: 'chase', vs: 'Raider', target: 3 }, 2],
  ])('of %o equal a count of every roll', (args, dice) => {
    const table = aboard('Heavy Torpedo').fit('Raider', 'Compact', 'Hard to Kill 11');
    const start = table.state;
    const hands = dice === 1 ? faces.map((face) => [face]) : faces.flatMap((a) => faces.map((b) => [a, b]));
    const wins = hands.filter((hand) => {
      table.state = start;
      table.faces.push(...hand);
      return /^(Success|Hit)/.test(table.run('ann', 'roll', args).outcome ?? '');
    });
    table.state = start;
    const card = table.run('ann', 'odds', args).private;
    const bars = card?.picture?.kind === 'chart' ? card.picture.bars : [];
    expect(textOf({ private: card })).toContain(`\n${(100 * wins.length) / hands.length}% to succeed`);
    expect(bars.reduce((sum, { chance, marked }) => sum + (marked ? chance : 0), 0)).toBeCloseTo(
      wins.length / hands.length,
    );
  });
});
