import { expect, test } from 'vitest';
import { openTable } from '../../support/table.ts';

async function openShip() {
  const table = await openTable();
  const { gm, ann } = table.seats;
  await gm.run('/campaign start game:firefly');
  await ann.run('/character create name:Wash stats:dex 4 pilot 4 guns 2 cooking 1');
  await gm.run('/ship create name:Serenity preset:transport');
  await gm.run('/ship add what:Heavy Torpedo');
  await gm.run('/ship add what:Sensors');
  return { gm, ann, dice: (...faces: number[]) => table.dice(...faces) };
}

test('an unknown opponent is offered as a ship or a person, whichever the roll needs', async () => {
  const { gm } = await openShip();
  const offers = async (line: string) => (await gm.run(`${line} as:Wash vs:Reaver`)).buttons;
  expect(await offers('/roll what:brawl')).toEqual(['Make Reaver an NPC']);
  for (const line of ['/roll what:torpedo', '/odds what:scan', '/fight act action:evade and fire'])
    expect(await offers(line)).toEqual(['Make Reaver an NPC ship']);
  await gm.press(await gm.run('/roll what:fire as:Wash vs:Reaver'), 'Make Reaver an NPC ship');
  expect((await gm.run('/roll what:fire as:Wash vs:Reaver')).isPrivate).toBe(false);
});

test('each suggestion shows the bonus that its roll would have', async () => {
  const { ann } = await openShip();
  const labels = await ann.suggest('/roll what:');
  expect(labels).toContain('Fire · d10+2 (Dexterity + Guns)');
  for (const label of labels.filter((text) => /d10/.test(text) && !/^(Ram|Repair)/.test(text))) {
    const [, what, dice] = /^(.+) · (\S+)/.exec(label) ?? [];
    expect((await ann.run(`/odds what:${what}`)).text).toContain(`with ${dice}\n`);
  }
});

test("a GM who presses one of the crew's moves is pointed to the enemy's", async () => {
  const { gm } = await openShip();
  const board = await gm.run('/fight start enemy:runabout');
  expect((await gm.press(board, 'Fire')).text).toContain('/fight enemy');
});

test.each(['2 fighters', 'fighter x2', '2x Fighter'])('"%s" brings two enemies', async (enemy) => {
  const { gm } = await openShip();
  expect((await gm.run(`/fight start enemy:${enemy}`)).text).toContain('against Fighter and Fighter 2.');
});

test('one test of a dying character offers the other', async () => {
  const table = await openShip();
  const wounded = await table.gm.run('/wound who:Wash amount:30');
  expect((await table.ann.press(wounded, 'Survival test with a Drama Point')).buttons).toContain('Consciousness test');
});

test('a recap tells how a round ended before how it began', async () => {
  const { gm, ann, dice } = await openShip();
  const board = await gm.run('/fight start enemy:runabout');
  await ann.press(board, 'Flee');
  dice(10, 1);
  await gm.run('/fight go');
  expect((await gm.run('/session recap')).text).toContain('• Serenity gets away.');
});
