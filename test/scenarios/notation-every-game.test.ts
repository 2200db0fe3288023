import { expect, test } from 'vitest';
import { NO_GAME } from '../../src/campaigns/catalog.ts';
import { word } from '../../src/core/options.ts';
import { GAMES } from '../../src/games/index.ts';
import { command } from '../../src/table/state.ts';
import { openTable } from '../support/table.ts';

test.each(GAMES)('$name takes notation and macros, and draws its ship and odds', async (game) => {
  const table = await openTable();
  const { gm, ann, bob, cy, di } = table.seats;
  await gm.run(`/campaign start game:${game.id}`);
  for (const { seat, command } of game.sample) await [gm, ann, bob, cy, di][seat]?.run(command);

  await ann.run('/macro save name:Big swing dice:2d6+1');
  table.dice(3, 4, 5, 6);
  expect((await ann.run('/roll what:2d6')).text).toContain('Total 7');
  expect((await ann.run('/roll what:big swing')).text).toContain('Total 12');

  const [skill] = await ann.choices('/odds what:');
  await gm.run('/ship create name:Stranger npc:True');
  const replies = [await ann.run('/ship show ship:Stranger'), await ann.run('/odds', { what: skill?.value })];
  await table.stop();
  expect(replies.map((reply) => reply.files.map((file) => file.name))).toEqual([['ship.png'], ['chart.png']]);
});

test('a skill that starts like dice is still a skill', async () => {
  const roll = command({
    path: 'roll',
    about: 'Roll a skill',
    options: { what: word('The skill', 'skill', ['3D printing', 'D20 lore']) },
    run: (_, { what }) => ({ public: { lines: [`The skill ${what}`] } }),
  });
  const table = await openTable({
    games: [{ ...NO_GAME, id: 'shop', name: 'Shop', pitch: 'Skills', commands: [roll] }],
  });
  const { gm } = table.seats;
  await gm.run('/campaign start game:shop');
  expect((await gm.run('/roll what:3d printing')).text).toBe('The skill 3D printing');
  expect((await gm.run('/roll what:d20 lore')).text).toBe('The skill D20 lore');
  expect((await gm.run('/roll what:3d painting')).text).toContain('how many sides');
});
