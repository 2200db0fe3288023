import { expect, test } from 'vitest';
import { firefly } from '../../src/games/firefly/index.ts';
import { openTable } from '../support/table.ts';
import { setUp } from '../support/wanderer.ts';

async function campaign() {
  const table = await openTable();
  await table.seats.gm.run('/campaign start game:firefly');
  return table;
}

test('three players pool their points, build a ship, and fight it to the destruction test across a restart', async () => {
  const table = await campaign();
  const { gm, ann, bob, cy } = table.seats;
  await ann.run('/character create name:Wash stats:str 2 dex 4 con 2 int 3 per 2 will 2 pilot 4 guns 2');
  await bob.run('/character create name:Jayne stats:str 4 dex 3 con 3 int 1 per 2 will 2 guns 5');
  await cy.run('/character create name:Kaylee stats:str 1 dex 2 con 2 int 4 per 4 will 2 fixit 3 sensors 2');

  const shell = await ann.run('/ship create name:Serenity');
  await ann.submit(await ann.press(shell, 'Invest'), { 'Quality Points (15 unspent)': '6' });
  await bob.run('/ship invest amount:4');
  let yard = await cy.run('/ship invest amount:4');
  expect(yard.text).toContain('Points 8/14');
  yard = await bob.choose(yard, 'Add a weapon', 'Blaster');
  yard = await ann.choose(yard, 'Add a quality', 'Side Engines');
  const tooDear = await cy.choose(yard, 'Add a quality', 'Sturdy');
  expect([tooDear.isPrivate, tooDear.text]).toEqual([true, expect.stringContaining('Find 1 more point')]);
  await cy.choose(yard, /Add a drawback/, 'Mortgage');
  yard = await cy.run('/ship add what:Passive Shields');
  expect(yard.text).toContain('Points 14/17 · Spaces 11/20');
  expect((await ann.press(yard, 'GM: approve')).isPrivate).toBe(true);
  expect((await gm.press(yard, 'GM: approve')).text).toContain('Serenity is approved');

  table.dice(8, 2);
  const first = await gm.run('/fight start enemy:fighter crew:8');
  await ann.press(first, 'Evade');
  await bob.press(first, 'Fire');
  await cy.press(first, 'Aim');
  table.dice(1, 3, 1, 10, 10, 2, 3, 4, 1, 9);
  const second = await gm.press(first, 'Fighter: fire');
  expect(second.text).toContain('13 damage = 12 + 4 × 1 - Structure 3');
  expect(second.text).toContain('26 damage = 12 + 4 × 5 - Structure 2 - shields 4');
  expect(second.text).toContain('Faults: Fire: Galley, Main engine');
  await cy.press(second, 'Repair');

  await table.restart();
  expect((await bob.press(first, 'Fire')).text).toContain('earlier round');
  expect((await ann.press(second, 'Flee')).text).toContain('Speed 0');
  await ann.press(second, 'Pass');
  await gm.press(second, 'Fighter: fire');
  table.dice(3, 6, 1, 5);
  const third = await bob.run('/roll what:Fire');
  expect(third.text).toContain('Life Points -14/26');
  expect(third.text).toContain('Repaired: Fire: Galley');

  const vote = await ann.press(third, "Vote on the ship's Drama Point");
  expect((await gm.run('/party')).text).toContain('Vote on a Drama Point of Serenity: waiting for Jayne and Kaylee');
  table.dice(1);
  expect((await cy.press(vote, 'Yes')).text).toMatch(/Total 16.*Serenity holds together/s);
  expect((await bob.press(vote, 'Yes')).text).toContain('That vote is over');

  table.dice(9);
  const hit = await gm.run('/ship damage what:debris');
  table.dice(3);
  const lost = await cy.press(hit, 'Destruction test');
  expect(lost.text).toContain('Serenity is destroyed');
  await gm.press(lost, 'Undo');
  expect((await gm.run('/party')).text).toContain('owes a destruction test');
});

test('the builder makes a character by menus', async () => {
  const { ann } = (await campaign()).seats;
  const builder = await (await ann.run('/character create name:River')).followUp();
  await ann.choose(builder, 'Raise attributes', 'Dexterity 1', 'Intelligence 1');
  await ann.choose(builder, 'Raise skills', 'Brawl 0');
  const form = await ann.press(builder, 'Add a quality or drawback');
  await ann.submit(form, { Name: 'Haunted', 'Cost (negative for a drawback)': '-3' });
  const sheet = await ann.press(builder, 'Done');
  for (const part of ['Dexterity 2', 'Brawl 1', 'Haunted (drawback 3)', 'Quality points 0/18'])
    expect(sheet.text).toContain(part);
  expect((await ann.press(sheet, 'Brawl +3')).text).toContain('Dexterity +2 · Brawl +1');
  expect(await ann.suggest('/roll what:int + b')).toEqual(['int + Brawl · d10+3 (Intelligence + Brawl)']);
});

test('an undo cannot spend a Quality Point twice', async () => {
  const { ann } = (await campaign()).seats;
  await ann.run('/character create name:Wash stats:pilot 4');
  await ann.run('/ship create name:Serenity');
  await ann.run('/ship invest amount:15');
  const withdrawn = await ann.run('/ship invest amount:-15');
  await ann.run('/character advance what:Rich cost:15');
  expect((await ann.press(withdrawn, 'Undo')).isPrivate).toBe(true);
});

test('the sample crew starts in a fight, and the manual marks what is ours', async () => {
  const table = await campaign();
  const seats = Object.values(table.seats);
  for (const { seat, command } of firefly.sample) expect((await seats[seat]?.run(command))?.isPrivate).toBe(false);
  const { ann } = table.seats;
  expect((await ann.run('/fight order')).text).toMatch(/1\. \w+ · \d+/);
  expect((await ann.run('/help topic:Shipyard')).text).toContain('The names and costs are ours');
  expect((await ann.run('/help topic:Credits')).text).toContain('not affiliated');
});

test('a roll can be typed as the rules write it, while plain dice stay plain', async () => {
  const table = await campaign();
  const { gm, ann } = table.seats;
  await ann.run('/character create name:Wash stats:dex 4 pilot 3 "Catch-22" 2');
  const rolled = async (what: string) => {
    table.dice(5);
    return (await ann.run('/roll', { what })).text;
  };
  expect(await rolled('d10+dex+pilot')).toContain('Total 12 · Dexterity +4 · Pilot +3');
  expect(await rolled('1D10 + Dex + Pilot - 2')).toContain('Total 10 · Dexterity +4 · Pilot +3 · Modifier -2');
  expect(await rolled('Pilot +2')).toContain('Total 14');
  expect(await rolled('Catch-22')).toContain('Total 8 · Intelligence +1 · Catch-22 +2');
  expect(await rolled('d10+7 pilot')).not.toContain('Dexterity');
  expect((await ann.run('/odds what:d10+dex+pilot+1')).text).toContain('100% to succeed with d10+8');
  expect((await ann.run('/roll what:d10+dex+zzz')).text).toContain('There is no skill called "zzz"');
  expect((await ann.run('/roll what:Pilot +2 modifier:1')).text).toContain('gives the modifier twice');
  expect((await ann.run('/roll what:Pilot +200')).text).toContain('99');
  expect((await ann.run('/roll what:dex vs dex +2')).text).toContain('in the modifier option');
  const ask = await gm.run('/ask what:d10+dex+pilot-1');
  table.dice(5);
  const answered = await ann.press(ask, /^Roll/);
  expect((await answered.followUp()).text).toContain('Total 11');
});

test('an unknown opponent of a Guns roll is offered as a person or a ship', async () => {
  const { gm, ann } = (await campaign()).seats;
  await ann.run('/character create name:Wash stats:dex 4 guns 3');
  const unknown = await gm.run('/roll what:Guns vs:Reaver as:Wash');
  expect(unknown.buttons).toEqual(['Make Reaver an NPC', 'Make Reaver an NPC ship']);
  expect((await gm.run('/roll what:Treat vs:Reaver as:Wash')).buttons).toEqual(['Make Reaver an NPC']);
  expect((await ann.run('/roll what:Guns vs:Reaver')).buttons).toEqual([]);
  expect((await gm.press(unknown, 'Make Reaver an NPC ship')).text).toContain("Reaver · the GM's ship");
});

test("a sheet's button says what its roll adds, with the ship and wounds", async () => {
  const table = await campaign();
  const { ann } = table.seats;
  await ann.run('/character create name:Wash stats:dex 4 pilot 4 guns 2');
  await ann.run('/ship create name:Serenity preset:transport');
  await ann.run('/wound who:Wash amount:9');
  const sheet = await ann.run('/character show');
  expect(sheet.buttons).toEqual(expect.arrayContaining(['Pilot +4', 'Guns +4']));
  table.dice(6);
  expect((await ann.press(sheet, 'Pilot +4')).text).toContain('Total 10');
});

test('Doctor rolled on someone treats them, unless their side of a contest is named', async () => {
  const table = await campaign();
  const { ann, bob } = table.seats;
  await ann.run('/character create name:Wash stats:dex 4');
  await bob.run('/character create name:Simon stats:int 4 doctor 4');
  await ann.run('/wound who:Wash amount:5');
  table.dice(5);
  expect((await bob.run('/roll what:Doctor vs:Wash')).text).toContain('Wash regains 3 Life Points');
  expect((await bob.run('/roll what:Doctor vs Doctor vs:Wash')).text).toContain('Wash answers');
});

async function fightAgainst(enemy: string) {
  const table = await campaign();
  const { gm, ann } = table.seats;
  await ann.run('/character create name:Wash stats:dex 4 pilot 4');
  await gm.run('/ship create name:Serenity points:20');
  table.dice(10, 1);
  return { table, gm, ann, board: await gm.run(`/fight start enemy:${enemy}`) };
}

test('an enemy that cannot fail its destruction test says so, and its surrender decides the fight', async () => {
  const { table, gm } = await fightAgainst('fighter, runabout');
  for (const ship of ['Fighter', 'Runabout']) {
    table.dice(9, 10);
    await gm.run(`/ship damage amount:50 ship:${ship}`);
  }
  expect((await gm.run('/fight show')).text.match(/cannot fail its destruction test/g)).toHaveLength(1);
  const board = await gm.run('/fight remove enemy:Runabout');
  expect(board.text).toContain('cannot fail its destruction test');
  const decided = await gm.press(await gm.press(board, 'Fighter: more'), 'Surrender');
  expect(decided.text).toContain('Only one side is left');
  expect(decided.text).toContain('Fighter: taken out by the GM');
  expect(decided.text).not.toContain('to declare');
  expect(decided.buttons).toEqual(['GM: end']);
});

test('nobody rolls to flee a ship that has gone, and the end counts the rounds played', async () => {
  const { table, gm, ann, board } = await fightAgainst('runabout');
  await ann.press(board, 'Flee');
  table.dice(10, 1);
  const round = await gm.press(board, 'Runabout: flee');
  expect(round.text).toContain('Serenity gets away');
  expect(round.text).toContain('Runabout has nobody left to flee from');
  expect((await gm.press(round, 'GM: end')).text).toContain('It ends after 1 round.');
});

test('a round that the GM plays out early names those who did nothing', async () => {
  const { gm, ann, board } = await fightAgainst('runabout');
  await ann.press(board, 'Evade');
  expect((await gm.press(board, 'GM: go')).text).toContain('No action was declared for Runabout.');
});

test("a counted preset is a new ship, though the last fight's is still about", async () => {
  const { gm } = await fightAgainst('fighter');
  await gm.run('/fight end');
  expect(await gm.suggest('/fight start enemy:figh')).toContain('1 fighter · a new enemy');
  expect((await gm.run('/fight start enemy:2 fighters')).text).toContain('against Fighter 2 and Fighter 3');
  expect((await gm.run('/fight add enemy:fighter')).text).toContain('Fighter joins');
});

test("the shipyard's menus edit one message, which lists what is fitted", async () => {
  const table = await campaign();
  const { gm } = table.seats;
  const yard = await gm.press(await gm.run('/ship create name:Serenity points:20'), 'Shipyard');
  const posted = table.messages(gm).length;
  await gm.choose(yard, 'Add a weapon', 'Laser');
  await gm.choose(yard, 'Add a quality', 'MedBay');
  await gm.choose(yard, 'Add a quality', 'Big');
  await gm.choose(yard, 'Remove something', 'Big');
  expect(table.messages(gm)).toHaveLength(posted);
  expect(yard.text).toMatch(/Laser 16\+6\n+Qualities\nWeapons 2, MedBay 1\n/);
});

test.each([
  ['Fake ID', 2, 0],
  ['Mass Produced', 1, 0],
  ['Spare Heavy Torpedo', 1, 0],
  ['Stolen', 0, 3],
])('%s spends %i points and gives %i', async (what, spends, gives) => {
  const table = await openTable();
  const { gm } = table.seats;
  await setUp(firefly, Object.values(table.seats));
  await gm.run('/fight end');
  const pointsAfterAdding = async (ware: string) => {
    const { text } = await gm.run('/ship add', { what: ware });
    return (/Points (\d+)\/(\d+)/.exec(text) ?? []).slice(1).map(Number);
  };
  const [spent, budget] = await pointsAfterAdding('Heavy Plasma Torpedo');
  expect(spent).toBeGreaterThan(0);
  expect(await pointsAfterAdding(what)).toEqual([spent + spends, budget + gives]);
});
