import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { seeded } from '../support/pure.ts';
import { openTable } from '../support/table.ts';
import { textOf } from './support.ts';

const FILES = Number(process.env.MANGLED_FILES ?? 25);
const SCREENS = ['/party', '/character show', '/ship show', '/fight show', '/session recap', '/log', '/help'];

type Holder = Record<string, unknown>;

function fieldsOf(value: unknown): [Holder, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value, key] as [Holder, string], ...fieldsOf(inner)]);
}

function substitutes(value: unknown, ids: string[]): unknown[] {
  if (typeof value === 'number') return [-1, 0, 2 ** 31, 999];
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'string') return ['', 'constructor', 'x'.repeat(3000), ...ids.slice(0, 3)];
  return Array.isArray(value) ? [[], [...value, ...value], ['constructor'], ids] : [null];
}

// The table fails the test if the bot logs an error, or sends what Discord would refuse.
test.each(GAMES)('a mangled file of $name is refused, or plays without a fault', { timeout: 600_000 }, async (game) => {
  const table = await openTable();
  const seats = Object.values(table.seats);
  const { gm, ann } = table.seats;
  await gm.run(`/campaign start game:${game.id}`);
  for (const { seat, command } of game.sample) await seats[seat]?.run(command);
  const original = textOf((await gm.run('/campaign export')).files[0]);
  const random = seeded(7);
  const any = <Item>(items: Item[]) => items[random(items.length)] as Item;

  let accepted = 0;
  for (let round = 0; round < FILES; round++) {
    const file = JSON.parse(original);
    const copies = file.log.flatMap(({ changes = [] }) => changes);
    const [holder, key] = any(fieldsOf(round % 4 === 3 ? copies : file.sheets.map(({ data }) => data)));
    holder[key] = any(
      substitutes(
        holder[key],
        file.sheets.flatMap(({ id }) => id ?? []),
      ),
    );
    const there = table.channel('general', table.guild());
    const bytes = Buffer.from(JSON.stringify(file));
    if (!(await gm.in(there).run('/campaign import', { file: { name: 'a.json', bytes } })).text.includes('is imported'))
      continue;
    accepted++;
    for (const screen of SCREENS) {
      const seat = any([gm, ann]).in(there);
      const reply = await seat.run(screen);
      const labels = reply.buttons.filter((label) => !reply.disabledButtons.includes(label));
      const answer = labels.length > 0 ? await seat.press(reply, any(labels)) : reply;
      const said = `${reply.text} ${answer.form ? '' : answer.text}`;
      expect(said, `${screen} with ${key} = ${JSON.stringify(holder[key]).slice(0, 60)}`).not.toContain('went wrong');
    }
  }
  expect(accepted).toBeGreaterThan(0);
  expect(accepted).toBeLessThan(FILES);
});
