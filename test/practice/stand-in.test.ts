import { PermissionFlagsBits as Can, MessageFlags, Routes } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { connect, openTinyBot } from './tiny-bot.ts';

const row = (...components) => ({ type: 1, components });
const button = (id) => ({ type: 2, style: 2, custom_id: id, label: id });
const choices = ['Red', 'Blue'].map((label) => ({ label, value: label.toLowerCase() }));

test('a typed command reaches the bot with every kind of option', async () => {
  const { discord, guild, channel, ann, bob, hear } = await openTinyBot();
  const role = discord.world.addRole(guild, 'crew');
  const file = { name: 'a b.json', bytes: Buffer.from('{}') };
  const [heard, answer] = await hear(() =>
    ann.run('/try text:two words count:3 loud:True user:@bob channel:#table', { role, file }),
  );
  const { options } = heard;
  expect([options.getString('text'), options.getInteger('count'), options.getBoolean('loud')]).toEqual([
    'two words',
    3,
    true,
  ]);
  expect([options.getUser('user').id, options.getChannel('channel').id, options.getRole('role').id]).toEqual([
    bob.id,
    channel.id,
    role.id,
  ]);
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('{}');

  const embeds = [{ title: 'Mal', description: '🎲 ~~4~~ **5**\n\\*sic\\*\n-# small\nlast' }];
  const { resource } = await heard.reply({ content: `<@${bob.id}> @everyone`, embeds, withResponse: true });
  const reply = await answer;
  expect(resource.message.id).toBe(reply.message.id);
  expect(reply.text).toBe('@bob @everyone\nMal\n🎲 4 5\n*sic*\nsmall\nlast');
  expect(reply.pings).toEqual(['bob']);
});

test.each([
  ['/nothing', /No command/],
  ['/ship', /No command/],
  ['/ship create', /needs the option "name"/],
  ['/try text:a colour:red', /no option "colour"/],
  ['/try count:1.5', /whole number/],
  ['/try count:0', /from 1 up/],
  ['/try loud:maybe', /True or False/],
  ['/try user:@nobody', /valid user/],
  [`/try text:${'a'.repeat(21)}`, /1 to 20 characters/],
])("Discord's app would not send %s", async (line, reason) => {
  const { ann } = await openTinyBot();
  await expect(ann.run(line)).rejects.toThrow(reason);
});

test('a deferral keeps its visibility, and follow-ups and edits arrive', async () => {
  const { ann, bob, hear } = await openTinyBot();
  const [heard, answer] = await hear(() => ann.run('/ship create Serenity'));
  await heard.deferReply();
  await heard.followUp({ content: heard.options.getString('name'), flags: MessageFlags.Ephemeral });
  const reply = await answer;
  expect([reply.text, reply.isPrivate]).toEqual(['Serenity', false]);

  await heard.followUp({ content: 'Psst', flags: MessageFlags.Ephemeral, components: [row(button('Go'))] });
  await expect(bob.press(await reply.followUp(), 'Go')).rejects.toThrow('cannot see');

  const files = [{ name: 'a.png', attachment: Buffer.from('png'), description: 'A ship' }];
  await heard.editReply({ embeds: [{ image: { url: 'attachment://a.png' } }], files });
  expect((await reply.edited()).files).toMatchObject([{ name: 'a.png', description: 'A ship' }]);
});

test('buttons, menus, forms and autocomplete make the round trip', async () => {
  const { ann, bob, hear } = await openTinyBot();
  const [command, answer] = await hear(() => ann.run('/try'));
  const menu = { type: 3, custom_id: 'colour', placeholder: 'Colour', options: choices };
  await command.reply({ content: 'One', components: [row(button('Edit')), row(menu)] });
  const reply = await answer;
  expect([reply.buttons, reply.menus]).toEqual([['Edit'], { Colour: ['Red', 'Blue'] }]);

  const [pick] = await hear(() => bob.choose(reply, 'Colour', 'Blue'));
  await pick.update({ content: pick.values[0] });
  expect(reply.text).toBe('blue');

  const [press, opened] = await hear(() => bob.press(reply, 'Edit'));
  const components = [
    { type: 18, label: 'Name', component: { type: 4, custom_id: 'name', style: 1 } },
    { type: 18, label: 'Colour', component: menu },
  ];
  await press.showModal({ custom_id: 'form', title: 'Paint', components });
  const form = await opened;
  await expect(bob.submit(form, { Colour: 'Red' })).rejects.toThrow('"Name" takes');
  const [submit] = await hear(() => bob.submit(form, { Name: 'Mal', Colour: 'Red' }));
  await submit.update(`${submit.fields.getTextInputValue('name')} ${submit.fields.getStringSelectValues('colour')}`);
  expect(reply.text).toBe('Mal red');

  const [typing, labels] = await hear(() => ann.suggest('/try count:x text:fi'));
  await typing.respond([{ name: `${typing.options.getFocused()}ght`, value: 'fight' }]);
  expect(await labels).toEqual(['fight']);
});

test('threads are unseen by the bot, and a DM has no member', async () => {
  const { discord, channel, client, ann, hear } = await openTinyBot();
  const thread = discord.addThread(channel, 'aside');
  expect(client.channels.cache.has(thread.id)).toBe(false);
  const [inThread] = await hear(() => discord.run(ann.in(thread), '/try'));
  expect([inThread.channelId, inThread.channel]).toEqual([thread.id, null]);
  const [inDm] = await hear(() => discord.run(ann.dm(), '/try'));
  expect([inDm.guildId, inDm.member, inDm.user.id]).toEqual([null, null, ann.id]);
  await expect(ann.dm().run('/ship create name:X')).rejects.toThrow('not offered here');
});

test('channel messages need permissions, honour a nonce, and can be lost', async () => {
  const { discord, channel, client } = await openTinyBot();
  const thread = discord.addThread(channel, 'aside');
  const send = (body) => client.rest.post(Routes.channelMessages(thread.id), { body });
  const { id } = await send({ content: '@everyone', nonce: '1', enforce_nonce: true });
  expect(await send({ content: 'again', nonce: '1', enforce_nonce: true })).toMatchObject({ id });
  await client.rest.put(Routes.channelMessagesPin(thread.id, id));
  const message = discord.messages.all.get(id);
  expect(message).toMatchObject({ pings: ['everyone'], pinned: true });

  const edit = () => client.rest.patch(Routes.channelMessage(thread.id, id), { body: { content: 'new' } });
  thread.archived = true;
  await expect(edit()).rejects.toMatchObject({ code: 50083 });
  message.deleted = true;
  await expect(edit()).rejects.toMatchObject({ code: 10008 });
  channel.appPermissions = Can.ViewChannel | Can.SendMessages;
  await expect(send({ content: 'x' })).rejects.toMatchObject({ code: 50013 });
  expect(discord.refused).toEqual([]);
});

test('a wrong token is turned away', async () => {
  const { discord } = await openTinyBot();
  await expect(connect(discord, {}, 'wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
});

test('what is sent while the gateway is down arrives on resuming', async () => {
  const { discord, ann, hear } = await openTinyBot();
  discord.gateway.drop();
  const [heard, exchange] = await hear(() => discord.run(ann, '/try'));
  expect([heard.id, discord.gateway.resumes, discord.gateway.identifies]).toEqual([exchange.id, 1, 1]);
});

test('each shard hears of its own servers, and of outages and removals', async () => {
  const { discord, guild } = await openTinyBot();
  const other = discord.addGuild('Other');
  const [even, odd] = await Promise.all([0, 1].map((id) => connect(discord, { shards: [id], shardCount: 2 })));
  expect([[...even.guilds.cache.keys()], [...odd.guilds.cache.keys()]]).toEqual([[guild.id], [other.id]]);
  discord.setGuildState(guild, 'outage');
  discord.setGuildState(other, 'removed');
  await vi.waitFor(() => expect([even.guilds.cache.first().available, odd.guilds.cache.size]).toEqual([false, 0]));
});

test("an injected fault strikes once and is not the bot's mistake", async () => {
  const { discord, ann, hear } = await openTinyBot();
  discord.faults.add({ match: /callback/, status: 500, applied: true });
  const [heard, answer] = await hear(() => ann.run('/try'));
  await expect(heard.reply('Saved')).rejects.toMatchObject({ code: 40060 });
  expect((await answer).text).toBe('Saved');
  const [again] = await hear(async () => discord.interactions.redeliver((await answer).exchange));
  expect([again.id, discord.refused]).toEqual([heard.id, []]);
});

test('lean, it checks and keeps nothing', async () => {
  const { discord, ann, client } = await openTinyBot({ lean: true });
  client.on('interactionCreate', (heard) => heard.reply('a'.repeat(3000)));
  const send = discord.prepare(ann, '/try');
  expect(await Promise.all([send().answered, send().answered])).toMatchObject([{ type: 4 }, { type: 4 }]);
  expect(discord.messages.all.size).toBe(0);
});
