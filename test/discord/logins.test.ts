import { expect, test } from 'vitest';
import { loginPause } from '../../src/discord/login-pace.ts';
import { openTable } from '../support/table.ts';

const DAY_MS = 86_400_000;

test.each([1, 4, 16])('%i shards in a crash loop never use up the logins of a day', (shards) => {
  let remaining = 1000;
  for (let now = 0; ; now += 1000) {
    now += loginPause({ total: 1000, remaining, reset_after: DAY_MS - now }, shards);
    if (now >= DAY_MS) break;
    remaining -= shards;
  }
  expect(remaining).toBeGreaterThan(0);
  expect(remaining).toBeLessThan(100);
});

test('ordinary restarts do not wait', () => {
  expect(loginPause({ total: 1000, remaining: 901, reset_after: DAY_MS }, 1)).toBe(0);
});

test('a new process waits for the logins that earlier ones used', async () => {
  const table = await openTable();
  Object.assign(table.discord.gateway, { identifies: 995, identifiesResetInMs: 2000 });
  await table.restart();
  const [waiting, ready] = table.logs.filter(({ msg }) => msg === 'ready' || msg?.startsWith('waiting')).slice(1);
  expect(waiting).toMatchObject({ remaining: 5, ms: 500 });
  expect(Number(ready.time) - Number(waiting.time)).toBeGreaterThan(450);
});

test('a token that is reset while the bot runs ends it with one sentence', async () => {
  const table = await openTable({ process: true });
  const { pid } = table.bots[0];
  table.expectProblem(/ended with 1:.*Discord rejected DISCORD_TOKEN/);
  table.allowProblem(/Authentication failed/);
  table.discord.gateway.drop({ code: 4004 });
  await expect.poll(() => isAlive(pid as number), { timeout: 15_000 }).toBe(false);
});

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
