import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import type { Game } from '../../src/table/game.ts';
import { openTable } from '../support/table.ts';
import { HOUR, remindersAt } from './crew.ts';

async function openSample(game: Game) {
  const table = await openTable();
  const seats = Object.values(table.seats);
  await table.seats.gm.run(`/campaign start game:${game.id}`);
  for (const { seat, command } of game.sample) await seats[seat]?.run(command);
  return { table, ...table.seats };
}

describe.each(GAMES)('$name', (game) => {
  test("an ask runs the game's own roll, and gathers its result", async () => {
    const { gm, ann } = await openSample(game);
    const [character] = await ann.choices('/say as:');
    const who = character?.value ?? '';
    const [what] = await gm.choices(`/ask who:${who} what:`);
    const ask = await gm.run('/ask', { what: what?.value ?? '', who });
    expect(ask.text).toContain(`Waiting for ${who}`);
    const roll = await (await ann.press(ask, ask.buttons[0] ?? '')).followUp();
    expect(roll.text).toContain('🎲');
    expect(ask.text).toContain('The results are in');
    expect(ask.text).not.toContain(`${who}: rolled`);
  });

  test.runIf(game.orders)('each order that is offered can be set, and cleared', async () => {
    const { ann } = await openSample(game);
    const shown = await ann.run('/player orders');
    for (const order of shown.menus['Set orders'] ?? []) {
      const { text } = await ann.choose(shown, 'Set orders', order);
      expect(text).toContain(order === 'none' ? 'has no standing orders' : 'Standing orders for');
    }
    expect((await ann.run('/player orders')).text).toContain('has no standing orders');
  });

  test('whatever the party waits for earns one reminder', async () => {
    const { table, gm } = await openSample(game);
    await gm.run('/ask what:2d6');
    await gm.run('/campaign settings setting:reminders value:1h');
    const waits = (await gm.run('/party')).text.split('\n').filter((line) => line.includes(': waiting for'));
    await table.clock.advance(5 * HOUR);
    const reminded = remindersAt(table).map(({ text }) => text.split('\n')[1]);
    expect(reminded.sort()).toEqual(waits.map((line) => `${line}.`).sort());
    expect(reminded).not.toEqual([]);
  });
});
