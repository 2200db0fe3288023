import { expect, test } from 'vitest';
import { NO_GAME } from '../../src/campaigns/catalog.ts';
import type { Picture } from '../../src/core/picture.ts';
import type { View } from '../../src/core/view.ts';
import { command } from '../../src/table/state.ts';
import { openTable } from '../support/table.ts';
import { SHIP } from './samples.ts';

const shows = (path: string, view: View) => command({ path, about: path, options: {}, run: () => view });
const pictured = (name: string) => ({ lines: [name], picture: { ...SHIP, name } });

/** A game whose commands only show pictures, in each way that a real one might. */
async function openGallery() {
  const commands = [
    shows('first', { public: { ...pictured('First'), rows: [[{ label: 'Swap', path: 'swap' }]] } }),
    shows('swap', { public: { lines: ['Swapped'] }, replace: true }),
    shows('both', { public: { lines: ['A hidden ship'] }, private: pictured('Hidden') }),
    shows('broken', { public: { lines: ['The words'], picture: { kind: 'ship' } as Picture } }),
  ];
  const table = await openTable({
    games: [{ ...NO_GAME, id: 'gallery', name: 'Gallery', pitch: 'Pictures', commands }],
  });
  await table.seats.gm.run('/campaign start game:gallery');
  return table;
}

test('a picture never lands on the card that has replaced its own', async () => {
  const table = await openGallery();
  const reply = await table.seats.gm.run('/first');
  await table.seats.gm.press(reply, 'Swap');
  await table.stop();
  expect([reply.text, reply.files]).toEqual(['Swapped', []]);
});

test("a private card's picture goes on the private message", async () => {
  const table = await openGallery();
  const notice = await table.seats.gm.run('/both');
  const hidden = await notice.followUp();
  await table.stop();
  expect(notice.files).toEqual([]);
  expect(hidden.isPrivate).toBe(true);
  expect(hidden.files).toMatchObject([{ description: expect.stringContaining('Ship card of Hidden') }]);
});

test('a picture that cannot be drawn leaves the words', async () => {
  const table = await openGallery();
  const reply = await table.seats.gm.run('/broken');
  await table.stop();
  expect([reply.text, reply.files]).toEqual(['The words', []]);
  expect(JSON.stringify(table.logs)).toContain('a picture was left out');
});
