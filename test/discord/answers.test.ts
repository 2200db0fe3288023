import { expect, test } from 'vitest';
import { refuse } from '../../src/core/refusal.ts';
import { sublight } from '../../src/games/sublight/index.ts';
import { command } from '../../src/games/sublight/state.ts';
import { openCrew } from '../campaigns/support.ts';
import { openTable } from '../support/table.ts';

test("a refusal's button does not act on a later campaign in its channel", async () => {
  const { gm, ann } = await openCrew();
  await ann.run('/roll what:Fight');
  const refusal = await ann.run('/undo');
  await gm.run('/campaign unlink');
  await gm.run('/campaign start game:sublight');
  await ann.run('/character create name:Inara stats:talk 6');

  expect((await ann.press(refusal, 'Undo action 2')).text).toContain('no longer played in this channel');
  expect((await ann.run('/party')).text).toContain('Inara');
});

test('a refusal whose button cannot be made still gives its reason', async () => {
  const button = { label: 'Too long', path: 'roll', args: { what: 'x'.repeat(100) } };
  const balk = command({ path: 'balk', about: 'Balk', options: {}, run: () => refuse('Not today.', [[button]]) });
  const table = await openTable({ games: [{ ...sublight, commands: [...sublight.commands, balk] }] });
  const { gm } = table.seats;
  await gm.run('/campaign start game:sublight');
  table.expectProblem(/buttons were left out/);
  const reply = await gm.run('/balk');
  expect([reply.text, reply.buttons, reply.isPrivate]).toEqual(['Not today.', [], true]);
});

test('a form that comes back blank is refused, and not answered with another form', async () => {
  const { ann } = await openCrew();
  expect((await ann.submit(await ann.run('/say'), { 'Your post': ' \n' })).text).toContain('left blank');

  const edit = { Name: ' ', About: 'A captain', 'Numbers to change': 'talk 2, drive 1, fight 3' };
  expect((await ann.submit(await ann.run('/character edit'), edit)).text).toContain('A name cannot be empty');
});
