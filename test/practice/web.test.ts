import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { servePractice } from './serve.ts';

/** The page's side of the conversation, without a browser. */
async function sitAt(url: string) {
  const setup = await (await fetch(`${url}/setup`)).json();
  const where = (seat: number, channel: string) => `seat=${setup.seats[seat].id}&channel=${channel}`;
  return {
    setup,
    async act(act: object, seat = 0, channel = setup.channels[0].id) {
      return (await fetch(`${url}/act?${where(seat, channel)}`, { method: 'POST', body: JSON.stringify(act) })).json();
    },
    async posts(seat = 0, channel = setup.channels[0].id) {
      const { body } = await fetch(`${url}/posts?${where(seat, channel)}`);
      let event = '';
      for await (const text of body.pipeThrough(new TextDecoderStream())) {
        event += text;
        if (event.endsWith('\n\n')) break;
      }
      return JSON.parse(event.replace('data: ', ''));
    },
  };
}

const run = (line: string) => ({ kind: 'run', line, values: {}, fileOptions: [] });

test('with no token it says where the table is and how to go live, and stops cleanly', async () => {
  const { url, output, stop } = await servePractice();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).text()).toContain('Bosun practice table');
  expect(await stop()).toBe(0);
  expect(output()).toContain('DISCORD_TOKEN=');
  expect(output()).not.toContain('oauth2');
});

test('in production a missing token is an error', async () => {
  await expect(servePractice({ env: { NODE_ENV: 'production' } })).rejects.toThrow(/^Exit 1: DISCORD_TOKEN is not set/);
});

test('`practice` touches neither the live token nor the live database', async () => {
  const env = {
    NODE_ENV: 'production',
    DISCORD_TOKEN: 'live',
    DATABASE_URL: 'file:data/live.db',
    SHARDS: '3',
    SHARD_COUNT: '4',
  };
  const { url, folder } = await servePractice({ args: ['practice'], env });
  const table = await sitAt(url);
  expect(await table.act(run('/campaign start game:sublight'))).toEqual({});
  expect(readdirSync(join(folder, 'data')).filter((name) => name.endsWith('.db'))).toEqual(['practice.db']);
});

test('a port that is taken ends in one sentence', async () => {
  const { url } = await servePractice();
  await expect(servePractice({ env: { HTTP_PORT: new URL(url).port } })).rejects.toThrow(
    /^Exit 1: .*change HTTP_PORT.*\n$/,
  );
});

test('every game seats its sample crew, which is still there after a restart', async () => {
  const first = await servePractice();
  const table = await sitAt(first.url);
  for (const [index, game] of GAMES.entries()) {
    const { channel } = table.setup.games[index];
    expect(await table.act({ kind: 'sample', game: game.id })).toEqual({});
    const posts = await table.posts(4, channel);
    const publicly = posts.map(({ cause }) => cause.summary);
    const open = game.sample.map(({ command }) => command).filter((command) => !/secret:|hidden:/.test(command));
    expect(publicly).toEqual(expect.arrayContaining(open));
  }
  await first.stop();

  const again = await sitAt((await servePractice({ folder: first.folder })).url);
  await again.act({ kind: 'sample', game: 'sublight' });
  const posts = await again.posts(0, again.setup.games[0].channel);
  expect(posts).toHaveLength(1);
  expect(posts[0].embeds[0].description).toContain('Kaylee');
});

test('a private reply reaches its own seat alone', async () => {
  const table = await sitAt((await servePractice()).url);
  await table.act(run('/party'), 1);
  const [refusal] = await table.posts(1);
  expect([refusal.isPrivate, await table.posts(0)]).toEqual([true, []]);
  const press = { kind: 'use', message: refusal.id, customId: refusal.rows[0].components[0].custom_id, values: [] };
  expect(await table.act(press, 0)).toEqual({ problem: 'That message is gone.' });
});

test('a foreign Host or Origin is refused, and so is a malformed request', async () => {
  const { url, output } = await servePractice();
  const { port } = new URL(url);
  const table = await sitAt(url);
  const path = `/act?seat=${table.setup.seats[0].id}&channel=${table.setup.channels[0].id}`;
  async function post(headers: object, body = JSON.stringify(run('/help'))) {
    const [response] = await once(request(url + path, { method: 'POST', headers }).end(body), 'response');
    return response.resume().statusCode;
  }
  expect(await post({ host: `elsewhere.example:${port}` })).toBe(403);
  expect(await post({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await post({ origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(await post({ origin: 'null' })).toBe(403);
  expect([await post({}, '{'), await post({}, '{"kind":"run"}')]).toEqual([400, 400]);
  expect(await table.posts()).toEqual([]);
  expect(await post({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect(output()).not.toContain('"level":50');
});
