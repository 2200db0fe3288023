import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openTinyBot } from './tiny-bot.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const row = (...components) => ({ type: 1, components });
const button = (id) => ({ type: 2, style: 2, custom_id: String(id), label: 'Go' });
const menu = (values, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: 'One', value })),
  ...more,
});
const field = (id) => ({ type: 18, label: 'Name', component: { type: 4, custom_id: String(id), style: 1 } });
const message = (data) => ({ type: 4, data });
const modal = (components) => ({ type: 9, data: { custom_id: 'form', title: 'Form', components } });
const option = (name, more = {}) => ({ type: 3, name, description: 'About', ...more });
const command = (options, more = {}) => ({ name: 'try', description: 'About', options, ...more });

async function callBack(bot, exchange, body) {
  return bot.client.rest.post(Routes.interactionCallback(exchange.id, exchange.token), { body, auth: false });
}

test.each([
  ['empty message', message({ content: ' ' })],
  ['content too_big 2000', message({ content: 'a'.repeat(2001) })],
  ['over 6000', message({ embeds: times(2, () => ({ description: 'a'.repeat(3001) })) })],
  ['an embed is empty', message({ embeds: [{ color: 1 }] })],
  ['names no attached file', message({ embeds: [{ image: { url: 'attachment://a.png' } }] })],
  ['custom_id too_big 100', message({ components: [row(button('a'.repeat(101)))] })],
  ['custom_id "1" is used twice', message({ components: [row(button(1)), row(button(1))] })],
  ['more than five rows', message({ components: times(6, (id) => row(button(id))) })],
  ['components too_big 5', message({ components: [row(...times(6, button))] })],
  ['a menu shares its row', message({ components: [row(menu(['a']), button(1))] })],
  ['menu value "a" is used twice', message({ components: [row(menu(['a', 'a']))] })],
  ['more picks than it can give', message({ components: [row(menu(['a'], { max_values: 2 }))] })],
  ['both parses and lists users', message({ content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } })],
  ['more than five parts', modal(times(6, field))],
  ['custom_id "1" is used twice', modal([field(1), field(1)])],
  ['only the ephemeral flag', { type: 5, data: { flags: 4 } }],
  ['type 7 does not fit', { type: 7, data: { content: 'a' } }],
  ['type 8 does not fit', { type: 8, data: { choices: [] } }],
])('a reply is refused: %s', async (reason, body) => {
  const bot = await openTinyBot();
  await expect(callBack(bot, bot.discord.run(bot.ann, '/try'), body)).rejects.toThrow(reason);
  expect([bot.discord.refused.length, bot.discord.messages.all.size]).toEqual([1, 0]);
});

test.each([
  ['not a valid name', [command([], { name: 'Try' })]],
  ['not a valid name', [command([option('two words')])]],
  ['"try" is used twice', [command([]), command([])]],
  ['"a" is used twice', [command([option('a'), option('a')])]],
  ['required after an optional', [command([option('a'), option('b', { required: true })])]],
  ['mixes subcommands', [command([option('a', { type: 1 }), option('b')])]],
  [
    'both choices and autocomplete',
    [command([option('a', { autocomplete: true, choices: [{ name: 'a', value: 'a' }] })])],
  ],
  ['options too_big 25', [command(times(26, (index) => option(`o${index}`)))]],
  [
    'over 8000',
    [
      command(
        times(4, (n) =>
          option(`s${n}`, { type: 1, options: times(20, (m) => option(`o${m}`, { description: 'a'.repeat(100) })) }),
        ),
      ),
    ],
  ],
])('commands are refused: %s', async (reason, commands) => {
  const { register } = await openTinyBot();
  await expect(register(commands)).rejects.toThrow(reason);
});

test('permissions given as a string are accepted, and enforced', async () => {
  const { register, ann } = await openTinyBot();
  await register([command([], { default_member_permissions: '32' })]);
  await expect(ann.run('/try')).rejects.toThrow('not offered to ann');
});

test('an interaction takes one fitting answer, in time, and edits for 15 minutes', async () => {
  let now = 0;
  const bot = await openTinyBot({ now: () => now });
  const typing = bot.discord.suggest(bot.ann, '/try text:');
  await expect(callBack(bot, typing, message({ content: 'a' }))).rejects.toThrow('does not fit');
  const choices = [{ name: 'a', value: 'a'.repeat(101) }];
  await expect(callBack(bot, typing, { type: 8, data: { choices } })).rejects.toThrow('over 100 characters');

  const opener = bot.discord.run(bot.ann, '/try');
  await callBack(bot, opener, modal([field(1)]));
  await expect(callBack(bot, opener, message({ content: 'a' }))).rejects.toMatchObject({ code: 40060 });
  const submitted = bot.discord.interactions.submit(opener, { 1: 'Mal' });
  await expect(callBack(bot, submitted, modal([field(1)]))).rejects.toThrow('does not fit');
  await callBack(bot, submitted, message({ content: 'a' }));
  now += 16 * 60_000;
  const original = Routes.webhookMessage(bot.client.application.id, submitted.token);
  await expect(bot.client.rest.patch(original, { body: {}, auth: false })).rejects.toMatchObject({ code: 50027 });

  const hasty = await openTinyBot({ deadlineMs: 1 });
  const late = hasty.discord.run(hasty.ann, '/try');
  await sleep(5);
  await expect(callBack(hasty, late, message({ content: 'a' }))).rejects.toMatchObject({ code: 10062 });
});

test('the gateway closes on a wrong token, and turns web pages away', async () => {
  const { discord } = await openTinyBot();
  const socket = new WebSocket(discord.gatewayUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
  const origin = 'https://elsewhere.example';
  await expect(once(new WebSocket(discord.gatewayUrl, { origin }), 'open')).rejects.toThrow('401');
  expect((await fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { origin } })).status).toBe(403);
});
