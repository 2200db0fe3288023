import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import type { Game } from '../../src/table/game.ts';
import { seeded } from '../support/pure.ts';
import { openTable, type Table } from '../support/table.ts';
import { type Habits, isRefusal, setUp, Wanderer } from '../support/wanderer.ts';
import { HIDDEN } from './hidden.ts';
import { forSeeds, STEPS } from './seeds.ts';

/** One of two worlds that differ only in their secrets. */
type World = 0 | 1;

/**
 * Plays at random, the GM included, and returns all that reached the players' screens: replies, edits, controls, files
 * and suggestions. If that is the same in both worlds, no secret reached them, in any form.
 */
async function playersSee(
  game: Game,
  seed: number,
  plot: (table: Table, step: number) => Promise<void>,
  gmWanders = true,
): Promise<string[]> {
  const table = await openTable();
  const { gm, ann, bob, cy, di } = table.seats;
  const players = [ann, bob, cy];
  await setUp(game, [gm, ann, bob, cy, di]);
  await di.run('/character create', { name: 'Keeper', stats: game.statsExample });

  const seen: string[] = [];
  const habits: Habits = {
    // Revealing is no leak. An export is for the GM alone, and pictures and pins come by later edits.
    avoid: /reveal|campaign export/,
    presses: (seat, message) => seat !== gm || !message.isPrivate,
    amend(_, values) {
      values.pin = undefined;
    },
    async witness({ seat, exchange, reply }) {
      await table.handled(exchange);
      const shown = [reply, ...(reply?.followUps ?? [])].flatMap((part) =>
        part && (seat !== gm || (!part.form && !part.isPrivate)) ? [part] : [],
      );
      const screens = shown.map(
        (part) =>
          part.form ?? [
            part.markdown,
            part.controls,
            part.files.filter(({ name }) => !name.endsWith('.png')).map(({ bytes }) => Buffer.from(bytes).toString()),
          ],
      );
      seen.push(JSON.stringify([exchange.summary, screens, seat === gm ? undefined : exchange.choices]));
    },
  };
  const wanderer = new Wanderer(table.discord, game, gmWanders ? [gm, ...players] : players, seed, habits);
  for (let step = 0; step < STEPS; step++) {
    await plot(table, step);
    await wanderer.step();
  }
  for (const line of ['/log', '/session recap', '/party']) seen.push((await ann.run(line)).markdown);
  // Times, and the ids of Discord's and of the campaign, differ between any two runs.
  return seen.map((text) =>
    text.replace(/\d{10,}|\d{4}-\d\d-\d\d|\d\d:\d\d/g, 'N').replace(/1¦[\w-]{8}¦/g, '1¦campaign¦'),
  );
}

async function expectSameInBothWorlds(play: (world: World) => Promise<string[]>): Promise<void> {
  const [first, second] = [await play(0), await play(1)];
  const parting = first.findIndex((text, index) => text !== second[index]);
  expect(second[parting]).toBe(first[parting]);
  expect(first.length).toBeGreaterThan(STEPS);
}

describe.each(GAMES)('$name, in two worlds', (game) => {
  test('players cannot tell them apart by secret rolls, notes or clocks', () =>
    forSeeds((seed) =>
      expectSameInBothWorlds((world) =>
        playersSee(game, seed, async (table, step) => {
          if (step % 20 > 0) return;
          const keeper = step % 40 === 0 ? table.seats.gm : table.seats.di;
          const word = ['aardvark', 'zebra'][world];
          const as = 'Keeper';
          const [{ value: what = '1d6' } = {}] = await keeper.choices('/roll', { as, what: '' });
          table.fixDice([1, 6][world]);
          await keeper.run('/roll secret:True', { what, as, note: word });
          await keeper.run('/roll secret:True', { what: `${world + 2}d6 ${word}` });
          table.fixDice();
          await keeper.run('/note add secret:True', { text: `The traitor is the ${word}` });
          await keeper.run('/clock add secret:True', { name: `Doom ${step}`, segments: 22 + world });
        }),
      ),
    ));

  // The GM does nothing else, since a GM may act on what they rolled.
  test("players cannot tell whether a GM's secret roll was for one of their characters", () =>
    forSeeds((seed) =>
      expectSameInBothWorlds((world) => {
        const random = seeded(seed);
        const any = (choices: { value: string }[]) => choices[random(choices.length)]?.value;
        const plot = async (table: Table) => {
          const { gm, ann, bob, cy } = table.seats;
          const as = any(await [ann, bob, cy][random(3)].choices('/roll', { as: '' }));
          // What a character can roll comes first in the suggestions, and what follows a roll comes after.
          const what = any((await gm.choices('/roll', { as, what: '' })).slice(0, 5));
          const vs = random(2) === 0 ? undefined : 'Keeper';
          table.fixDice(1 + random(6));
          const forThem = world === 1 && as && what && (await gm.run('/roll secret:True', { what, as, vs }));
          if (!forThem || isRefusal(forThem)) await gm.run('/roll what:1d6 secret:True');
          table.fixDice();
        };
        return playersSee(game, seed, plot, false);
      }),
    ));

  // Dice are held still, so that the hidden numbers decide nothing that the table is meant to see.
  test('players cannot tell them apart by the numbers of what is hidden', () =>
    forSeeds((seed) =>
      expectSameInBothWorlds((world) =>
        playersSee(game, seed, async (table, step) => {
          if (step > 0) return;
          table.fixDice(1);
          for (const line of HIDDEN[game.id]?.(world) ?? []) {
            const reply = await table.seats.gm.run(line);
            expect(reply.text, line).toMatch(/action \d+/);
          }
          expect(HIDDEN).toHaveProperty(game.id);
        }),
      ),
    ));
});
