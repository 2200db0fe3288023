import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.ts';
import { pointersIn } from '../../src/core/sheets.ts';
import { GAMES } from '../../src/games/index.ts';
import { openTable } from '../support/table.ts';
import { type Move, setUp, Wanderer } from '../support/wanderer.ts';
import { forSeeds, STEPS } from './seeds.ts';
import { watchStore } from './stored.ts';

/** As long as the limits allow, and of the characters that grow most when escaped. */
function longest(field: string, random: (bound: number) => number): string {
  const length = ['note', 'text', 'about', 'goal'].includes(field) ? LIMITS.noteLength : LIMITS.nameLength;
  const [text = ''] = fc.sample(
    fc.string({ unit: fc.constantFrom(...'*_|`@\\<#~[é船'), minLength: length - 1, maxLength: length - 1 }),
    {
      seed: random(2 ** 31),
      numRuns: 1,
    },
  );
  return `W${text}`;
}

// The table itself fails a test when Discord would refuse a reply or a command throws, so those laws need no line.
describe.each(GAMES)('$name, played at random', (game) => {
  test('a refusal writes nothing, undo restores the state, and no sheet points at one that is gone', () =>
    forSeeds(async (seed) => {
      const table = await openTable();
      const seats = Object.values(table.seats);
      await setUp(game, seats);
      const stored = await watchStore(table, game);
      let before = await stored();
      const counts = { refused: 0, undone: 0 };

      async function witness({ refused, exchange }: Move) {
        let after = await stored();
        const ids = after.sheets.map(({ id }) => id);
        expect(after.damaged, exchange.summary).toEqual([]);
        expect(
          after.sheets.filter(({ sheet }) => pointersIn(sheet).some((id) => !ids.includes(id))),
          exchange.summary,
        ).toEqual([]);
        if (refused) {
          counts.refused++;
          expect(after.number, exchange.summary).toBe(before.number);
        } else if (after.number > before.number && wanderer.random(4) === 0 && (await after.log(1))[0]?.undoable) {
          counts.undone++;
          expect((await table.seats.gm.run(`/undo action:${after.number}`)).text, exchange.summary).toContain(
            'is undone',
          );
          after = await stored();
          expect(after.lasting, exchange.summary).toEqual(before.lasting);
        }
        before = after;
      }
      const wanderer = new Wanderer(table.discord, game, seats, seed, { witness });
      for (let step = 0; step < STEPS; step++) await wanderer.step();
      expect(Math.min(counts.refused, counts.undone)).toBeGreaterThan(5);
    }));

  test('the longest inputs are shown within limits, and come back whole from an export', () =>
    forSeeds(async (seed) => {
      const table = await openTable();
      const seats = Object.values(table.seats);
      await setUp(game, seats);
      const wanderer = new Wanderer(table.discord, game, seats, seed, {
        write: (field, _, random) => longest(field, random),
      });
      for (let step = 0; step < STEPS; step++) await wanderer.step();

      const stored = await watchStore(table, game);
      const original = await stored();
      const [file] = (await table.seats.gm.run('/campaign export')).files;
      const abroad = table.channel('table', table.guild());
      const arrival = await table.seats.gm.in(abroad).run('/campaign import', { file });
      expect(arrival.text).toContain('is imported');
      const copy = await stored(abroad);

      const travelling = (sheets: Record<string, unknown>) =>
        JSON.parse(JSON.stringify(sheets, (key, value) => (key === 'reminders' ? undefined : value)));
      expect(travelling(copy.lasting)).toEqual(travelling(original.lasting));
      const told = async ({ log }: typeof copy) =>
        (await log())
          .filter(({ number }) => number <= original.number)
          .map(({ interactionId, undoable, tally, ...action }) => action);
      expect(await told(copy)).toEqual(await told(original));
      expect(copy.tally).toEqual(original.tally);
    }));
});
