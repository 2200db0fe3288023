import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { freshDatabase, postgresServer } from '../support/database.ts';
import { first, GUILD, next } from './commits.ts';

type Fault = 'lose the commit' | 'lose its answer' | 'lose the server' | 'go silent';

/** A store whose connections pass through a relay that can fail at the moment of COMMIT. */
async function storeBehindRelay() {
  const url = new URL(await freshDatabase());
  const server = { host: url.hostname, port: Number(url.port || 5432) };
  const relay: { fault?: Fault; down?: boolean } = {};
  const listener = createServer((near) => {
    const far = connect(server);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.on('close', () => far.end());
    far.pipe(near);
    near.on('data', (bytes) => {
      if (relay.down) return near.destroy();
      const fault = bytes.includes('COMMIT') ? relay.fault : undefined;
      if (fault !== 'lose the commit') far.write(bytes);
      if (!fault) return;
      relay.fault = undefined;
      relay.down = fault === 'lose the server';
      far.unpipe(near).resume();
      if (fault !== 'go silent') near.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  url.host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const store = await openStore(url.href);
  onTestFinished(() => store.close().finally(() => listener.close()));
  await store.commit(first('a'));
  return { store, relay };
}

describe.runIf(postgresServer)('a commit whose outcome is unknown', () => {
  test.each<Fault>(['lose the commit', 'lose its answer', 'go silent'])('is saved once if we %s', async (fault) => {
    const { store, relay } = await storeBehindRelay();
    relay.fault = fault;
    expect(await Promise.all([store.commit(next('a', 2)), store.commit(first('b'))])).toEqual(['saved', 'saved']);
    expect(relay.fault).toBeUndefined();
    expect(await store.load(GUILD, 'a')).toMatchObject({ number: 2 });
  });

  test('is never called unsaved when it cannot be looked up', async () => {
    const { store, relay } = await storeBehindRelay();
    relay.fault = 'lose the server';
    await expect(store.commit(next('a', 2))).rejects.toMatchObject({ unsure: true });
    await expect(store.commit(next('a', 3))).rejects.toMatchObject({ unsure: false });
    await expect(store.remove(GUILD, 'a')).rejects.toMatchObject({ unsure: false });
    relay.down = false;
    await expect.poll(() => store.load(GUILD, 'a')).toMatchObject({ number: 2 });
  });
});
