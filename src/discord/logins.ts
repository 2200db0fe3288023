import { setTimeout as sleep } from 'node:timers/promises';
import { SimpleIdentifyThrottler, type WebSocketOptions } from 'discord.js';
import type { Logger } from 'pino';
import { loginPause } from './login-pace.ts';

/** Discord takes `max_concurrency` logins in each such period. */
const LOGIN_PERIOD_MS = 5000;

/** Adds to discord.js's own spacing of logins, which knows nothing of other processes or of earlier runs. */
export function pacedLogins(log: Logger): NonNullable<WebSocketOptions['buildIdentifyThrottler']> {
  return async (manager) => {
    let gateway = await manager.fetchGatewayInformation();
    const { max_concurrency } = gateway.session_start_limit;
    const spacing = new SimpleIdentifyThrottler(max_concurrency);
    const began = Date.now();
    const loggedIn = new Set<number>();
    return {
      async waitForIdentify(shardId, signal) {
        if (loggedIn.has(shardId)) gateway = await manager.fetchGatewayInformation(true).catch(() => gateway);
        loggedIn.add(shardId);
        const { remaining } = gateway.session_start_limit;
        const pause = loginPause(gateway.session_start_limit, await manager.getShardCount());
        if (pause > 0) log.warn({ shardId, remaining, ms: pause }, 'waiting to log in, after many logins today');
        // Processes that start together take turns in the order of their shards.
        const turn = began + Math.floor(shardId / max_concurrency) * LOGIN_PERIOD_MS - Date.now();
        if (pause > 0 || turn > 0) await sleep(pause + Math.max(0, turn), undefined, { signal });
        await spacing.waitForIdentify(shardId, signal);
      },
    };
  };
}
