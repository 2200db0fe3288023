import { expect, test } from 'vitest';
import { firefly } from '../../src/games/firefly/index.ts';
import { MOST_OPEN_ASKS } from '../../src/table/asks/ask.ts';
import { openTable } from '../support/table.ts';
import { setUp } from '../support/wanderer.ts';
import { openCrew } from './crew.ts';

test('each player presses once, and the results gather on the one message', async () => {
  const { table, gm, ann, bob, cy } = await openCrew();
  const ask = await gm.run('/ask what:fight target:hard note:Brace!');
  expect(ask.text).toContain('Waiting for Mal and Zoe');
  expect((await ann.run('/help')).text).toContain('Ask for Fight: waiting for Mal and Zoe');

  table.dice(5, 6, 4);
  const roll = await (await ann.press(ask, 'Roll Fight')).followUp();
  expect(roll.text).toContain('Mal · Fight · target 5');
  expect(ask.text).toContain('Mal: 2 successes\nWaiting for Zoe');
  expect((await ann.press(ask, 'Roll Fight')).text).toContain('Mal has already answered');
  expect((await cy.press(ask, 'Roll Fight')).text).toContain('That ask is for Zoe');
  expect((await cy.run('/party')).text).toContain('Ask for Fight: waiting for Zoe');

  await table.restart();
  table.dice(1, 1, 1);
  await bob.press(ask, 'Roll Fight');
  expect(ask.text).toContain('Mal: 2 successes\nZoe: Failure\nThe results are in');
  expect(ask.buttons).toEqual([]);
  expect((await ann.press(roll, 'Roll again')).text).toContain('Mal · Fight');
});

test("a roll's consequences stay usable, and undoing one answer reopens only that one", async () => {
  const { table, gm, ann, bob } = await openCrew();
  const ask = await gm.run('/ask what:Fight vs:Reaver');
  table.dice(1, 1, 1, 1, 1, 1);
  const first = await (await ann.press(ask, 'Roll Fight')).followUp();
  const second = await (await bob.press(ask, 'Roll Fight')).followUp();
  await gm.press(first, 'Undo');
  const again = await ann.press(await ann.run('/party'), 'Ask for Fight');
  expect(again.text).toContain('Zoe: Failure\nWaiting for Mal');
  expect((await gm.press(second, 'Reaver: shoot back')).text).toContain('Reaver · Fight vs Zoe');
});

test('a double press rolls once', async () => {
  const { table, gm, ann } = await openCrew();
  const ask = await gm.run('/ask what:Talk');
  table.dice(4, 4, 4, 4);
  await Promise.all([ann.press(ask, 'Roll Talk'), ann.press(ask, 'Roll Talk')]);
  expect(table.diceLeft).toEqual([4, 4]);
});

test('what nobody could roll is refused up front, and trying it rolls no dice', async () => {
  const { table, gm, ann } = await openCrew();
  table.dice(6);
  expect((await gm.run('/ask what:Fihgt')).text).toContain('Did you mean Fight?');
  expect((await gm.run('/ask what:Fight target:9')).text).toContain('There is no target');
  expect((await gm.run('/ask what:Heal who:Mal')).text).toContain('Mal has no dice in Heal');
  expect((await gm.run('/ask what:2d6+*3')).isPrivate).toBe(true);
  expect((await ann.run('/ask what:Fight')).text).toContain('Only a GM');
  expect((await gm.run('/ask what:Heal')).isPrivate).toBe(false);
  expect(table.diceLeft).toEqual([6]);
});

test("suggestions are the game's own", async () => {
  const { gm, ann } = await openCrew();
  expect(await gm.suggest('/ask what:')).toEqual(['Talk', 'Drive', 'Fight', 'Heal']);
  expect(await gm.suggest('/ask who:Zoe what:h')).toContain('Heal · 2d6');
  expect(await gm.suggest('/ask what:Fight target:hard')).toContain('5 · hard');
  expect(await gm.suggest('/ask what:Fight who:Mal, z')).toEqual(['Mal, Zoe']);
  expect(await ann.suggest('/ask what:')).toEqual([]);
});

test('who takes names, mentions and everyone', async () => {
  const { gm, ann, bob } = await openCrew();
  for (const who of ['mal, zoe', 'Mal and Zoe', 'everyone', `<@${ann.user.id}> <@${bob.user.id}>`, 'Mal; Zoe; Mal']) {
    expect((await gm.run('/ask what:Talk', { who })).text).toContain('Waiting for Mal and Zoe.');
  }
});

test("dice and the GM's macros can be asked for, but a player's macro cannot replace a skill", async () => {
  const { table, gm, ann } = await openCrew();
  await gm.run('/macro save name:Luck dice:1d20');
  const luck = await gm.run('/ask what:Luck target:10');
  table.dice(12);
  await ann.submit(await ann.press(luck, 'Add extras'), { Modifier: '+3' });
  expect(luck.text).toMatch(/Mal: .*15/);

  await ann.run('/macro save name:Heal dice:9d6');
  expect((await ann.press(await gm.run('/ask what:Heal'), 'Roll Heal')).text).toContain('Mal has no dice in Heal');
});

test('an absent player is not waited for; the GM can roll for them, and close the ask', async () => {
  const { table, gm, ann, bob } = await openCrew();
  await bob.run('/player away set:skip me');
  const ask = await gm.run('/ask what:Talk');
  expect(ask.text).toContain('Away: Zoe\nWaiting for Mal.');
  expect((await ann.choose(ask, 'GM: answer for someone', 'Zoe')).text).toContain('not your character');
  expect((await ann.press(ask, 'GM: close')).text).toContain('Only a GM');
  table.dice(6);
  await gm.choose(ask, 'GM: answer for someone', 'Zoe');
  const open = ask.stale();
  await gm.press(ask, 'GM: close');
  expect(ask.text).toContain('Mal: did not roll\nZoe: 1 success');
  expect((await ann.press(open, 'Roll Talk')).isPrivate).toBe(true);
  expect((await ann.run('/party')).text).not.toContain('waiting');
});

test('coming back does not reopen an ask that finished without them, though they can still answer it', async () => {
  const { gm, ann, bob } = await openCrew();
  await bob.run('/player away set:skip me');
  const finished = await gm.run('/ask what:Talk');
  await gm.run('/ask what:Fight');
  await ann.press(finished, 'Pass');
  await bob.run('/player away set:back');
  expect((await bob.run('/party')).text).toMatch(/^The party\nAsk for Fight: waiting for Mal and Zoe\nMal/);
  await bob.press(finished, 'Pass');
  expect(finished.text).toContain('Zoe: passes');
});

test('a player can pass, and a retired character drops out', async () => {
  const { gm, ann, bob } = await openCrew();
  const ask = await gm.run('/ask what:Talk');
  await bob.run('/character retire');
  await ann.press(ask, 'Pass');
  expect(ask.text).toContain('Mal: passes\nThe results are in');
});

test('someone who cannot make the roll is told how to answer, and dice keep their spelling', async () => {
  const { gm, ann } = await openCrew();
  expect((await ann.press(await gm.run('/ask what:Heal'), 'Roll Heal')).text).toContain('press Pass on the ask');
  expect((await gm.run('/ask what:d20')).text).toContain('The GM asks for d20');
});

test("an unknown opponent is offered as whatever the game's roll needs", async () => {
  const table = await openTable();
  await setUp(firefly, Object.values(table.seats));
  expect((await table.seats.gm.run('/ask what:Fire vs:Dortmunder')).buttons).toEqual(['Make Dortmunder an NPC ship']);
});

test("a hidden NPC's result is not gathered", async () => {
  const { table, gm } = await openCrew();
  await gm.run('/character create name:Ghost stats:fight 5 hidden:True');
  const ask = await gm.run('/ask what:Fight who:Ghost');
  table.dice(6, 6, 6, 6, 6);
  await gm.choose(ask, 'GM: answer for someone', 'Ghost');
  expect(ask.text).toContain('Ghost: rolled');
});

test('open asks have a stated limit, and closing one makes room', async () => {
  const { gm } = await openCrew();
  for (let asked = 1; asked < MOST_OPEN_ASKS; asked++) await gm.run('/ask what:Talk');
  await gm.run('/ask what:Fight');
  const refusal = await gm.run('/ask what:Talk');
  expect(refusal.text).toContain(`${MOST_OPEN_ASKS} open asks`);
  await gm.choose(refusal, 'Close an ask', 'Fight');
  expect((await gm.run('/ask what:Talk')).isPrivate).toBe(false);
});
