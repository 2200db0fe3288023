import { expect, test } from 'vitest';
import { sublight } from '../../src/games/sublight/index.ts';
import { openCrew } from './crew.ts';

test('things pass between packs, the hold and the common stock', async () => {
  const { ann, bob } = await openCrew();
  await ann.run('/ship create name:Serenity');
  expect((await ann.run('/item add name:Ration amount:5')).text).toContain("Mal's pack: Ration ×5");
  const given = await ann.run('/item give name:ration who:Zoe amount:2');
  expect(given.text).toContain("Mal's pack: Ration ×3\nZoe's pack: Ration ×2");
  expect((await ann.run('/item give name:Ration who:the hold')).text).toContain("Serenity's hold: Ration ×1");
  await ann.run('/item give name:Ration who:crew');
  expect((await bob.run('/party')).text).toContain('In common\nRation');
  expect((await bob.run('/item give name:Ration who:Zoe')).text).toContain('Serenity or the crew. Say which with as');
  expect((await bob.run('/item give name:Ration who:Zoe as:Serenity')).text).toContain("Zoe's pack: Ration ×3");

  expect((await bob.run('/item remove name:Ration amount:4')).text).toContain('only 3 of Ration with Zoe');
  const eaten = await bob.run('/item remove name:Ration amount:3');
  expect((await bob.run('/character show')).text).not.toContain('Ration');
  await bob.press(eaten, 'Undo');
  expect((await bob.run('/character show')).text).toContain('Ration ×3');
});

test("nobody takes from another's pack, and an outsider takes nothing", async () => {
  const { ann, bob, cy } = await openCrew();
  await ann.run('/item add name:Pistol');
  await ann.run('/item add name:Rope who:crew');
  expect((await bob.run('/item remove name:Pistol')).isPrivate).toBe(true);
  expect((await bob.run('/item give name:Pistol who:Zoe as:Mal')).text).toContain('not your character');
  expect((await cy.run('/item remove name:Rope')).text).toContain('That is for the crew');
  expect((await cy.run('/item add name:Junk')).text).toContain('That is for the crew');
});

test('money goes to the common purse unless someone is named', async () => {
  const { ann, bob } = await openCrew({ games: [{ ...sublight, money: 'Credits' }] });
  expect((await ann.run('/item add name:credits amount:100')).text).toContain('In common: Credits ×100');
  await bob.run('/item give name:money who:Zoe amount:30');
  expect((await bob.run('/item remove name:Credits amount:10')).text).toContain('In common: Credits ×60');
  expect((await bob.run('/item remove name:Credits who:Zoe')).text).toContain("Zoe's pack: Credits ×29");
});

test('only a GM gives a bonus, which travels with the item and cannot be copied', async () => {
  const { gm, ann } = await openCrew();
  expect((await ann.run('/item add name:Scope bonus:2')).text).toContain('Only a GM');
  await gm.run('/item add name:Scope bonus:2 who:Mal');
  expect((await ann.run('/item add name:Scope')).text).toContain("Mal's pack: Scope ×1");
  expect((await ann.run('/item give name:Scope +2 who:Zoe')).text).toContain("Zoe's pack: Scope +2 ×1");
});

test("a hidden sheet's items stay hidden", async () => {
  const { gm, ann } = await openCrew();
  await gm.run('/character create name:Fence stats:talk 3 hidden:True');
  expect((await gm.run('/item add name:Diamond amount:77 who:Fence')).isPrivate).toBe(true);
  expect(await ann.suggest('/item remove name:')).toEqual([]);
  expect(await ann.suggest('/item give who:Mal as:Fence name:')).toEqual([]);
  expect(await ann.suggest('/item add name:')).toEqual([]);
  expect((await ann.run('/item remove name:Diamont')).text).not.toContain('Diamond');

  const paid = await gm.run('/item give name:Diamond who:Mal');
  const returned = await ann.run('/item give name:Diamond who:Fence');
  expect(paid.text).toContain('Fence gives Diamond to Mal');
  expect([paid.text, returned.text, (await ann.run('/log')).text].join()).not.toMatch(/×7[67]/);
});
