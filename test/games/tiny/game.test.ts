import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/index.ts';
import { openTable } from '../../support/table.ts';
import { bilge } from './game.ts';

test('a new game needs only its own folder and a place in the list', async () => {
  const table = await openTable({ games: [...GAMES, bilge] });
  const { gm, ann } = table.seats;
  await gm.press(await gm.run('/party'), 'Bilge');
  const sheet = await ann.run('/character create name:Pip stats:3');
  expect(await ann.suggest('/roll what:ba')).toContain('bail');

  table.dice(6);
  const roll = await ann.press(sheet, 'Bail');
  expect(roll.text).toContain('Wet\nGrit 2/5');
  await table.restart();
  expect((await ann.run('/party')).text).toContain('Pip: Grit 2/5');
  expect((await gm.press(roll, 'Undo')).text).toContain('Pip: Grit 3/5');

  expect((await ann.run('/roll what:bail target:4')).text).toContain('The target option is not used here');
  expect((await ann.run('/fight start')).text).toContain('Bilge does not use /fight start');
  expect((await ann.run('/help topic:Rules')).text).toContain('under your Grit');
  expect((await ann.run('/log')).text).toContain('Pip bails');

  const [file] = (await gm.run('/campaign export')).files;
  const elsewhere = table.channel();
  await gm.in(elsewhere).run('/campaign import name:Copy', { file });
  expect((await ann.in(elsewhere).run('/party')).text).toContain('Pip: Grit 3/5');
});
