import { expect, test } from 'vitest';
import { STUFF } from '../../src/games/sublight/stuff.ts';
import { openSublight } from '../support/sublight.ts';
import type { Reply } from '../support/table.ts';

const faces = (reply: Reply) => (/^🎲 (.*)$/m.exec(reply.text)?.[1] ?? '').split(' ').map(Number);
const actionNumber = (reply: Reply) => /action (\d+)/.exec(reply.text)?.[1];

test("the source's story, against the built bot with real dice", async () => {
  const { table, gm, ann, bob, cy, di } = await openSublight({ process: true });

  for (const [player, skill] of [
    [ann, 'Talk'],
    [bob, 'Fight'],
    [cy, 'Fix'],
  ] as const) {
    const stuff = await player.run(`/character stuff category:${skill}`);
    expect(stuff.text).toContain(STUFF[skill].table[(faces(stuff)[0] ?? 0) - 1]);
  }
  const ship = await ann.run('/ship create name:Serenity');
  expect(ship.text).toContain('Engine room (Fix): Kaylee · 5d6');

  const help = await cy.run('/help who:Mal with:Fix for:Drive note:tuning the engine');
  expect(help.text).toContain('Kaylee gives 1 die');
  const flight = await ann.run('/roll what:Drive');
  expect(faces(flight)).toHaveLength(2);
  expect(flight.text).toContain('1 die from Kaylee (tuning the engine)');

  for (let wounds = 3; wounds > 0; ) {
    const attack = await ann.run('/roll what:Fight vs:Jayne target:5');
    const hits = faces(attack).filter((face) => face >= 5).length;
    wounds = Math.max(0, wounds - hits);
    expect(attack.text).toContain(hits > 0 ? `Jayne: Wounds ${wounds}/3` : 'Jayne gets a shot at Mal');
  }

  await table.kill();
  await table.start();
  expect((await ann.run('/party')).text).toContain('Jayne: Wounds 0/3 · bleeding out');

  let aid = await di.run('/roll what:Heal vs:Jayne');
  while (faces(aid).every((face) => face < 4)) aid = await di.press(aid, 'Roll again');
  expect((await ann.run('/party')).text).toContain('Jayne: Wounds 0/3 · stable');

  expect((await gm.press(aid, 'Undo')).text).toContain(`Action ${actionNumber(aid)} is undone`);
  const party = await ann.run('/party');
  expect(party.text).toContain('Jayne: Wounds 0/3 · bleeding out');
  expect(party.text).toContain('Mal: Wounds 3/3');
  const log = await bob.run('/log');
  expect(log.text).toContain('Simon · Heal vs Jayne');
  expect(log.text).toContain(`Action ${actionNumber(aid)} is undone`);
});

test('fifty simultaneous actions all count once, and survive kill -9', async () => {
  const { table, gm } = await openSublight({ process: true });
  await gm.run('/character create name:Hulk stats:fight 2, wounds 100 npc:True');
  const replies = await Promise.all(Array.from({ length: 50 }, () => gm.run('/wound who:Hulk')));
  expect(new Set(replies.map((reply) => /Wounds (\d+)/.exec(reply.text)?.[1])).size).toBe(50);
  await table.kill();
  await table.start();
  expect((await gm.run('/party')).text).toContain('Hulk: Wounds 50/100');
});
