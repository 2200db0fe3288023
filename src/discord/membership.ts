import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import { Retention } from '../campaigns/privacy/retention.ts';
import type { Services } from '../campaigns/services.ts';

/**
 * Follows which servers the bot is in, for this process's shards. Each session's READY lists them all, those in an
 * outage too, which is how a removal that happened while the bot was offline is found.
 */
export function watchMembership(client: Client, services: Services): Retention {
  const serversByShard = new Map<number, Set<string>>();
  const retention = new Retention(services, (guildId) => {
    const shardId = ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
    return serversByShard.get(shardId)?.has(guildId);
  });

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId) => {
    serversByShard.set(shardId, new Set(guilds.map(({ id }) => id)));
    if (serversByShard.size === client.ws.shards.size) void retention.review();
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shardId) => {
    const servers = serversByShard.get(shardId);
    if (servers?.has(id)) return;
    servers?.add(id);
    void retention.review(id);
  });
  client.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData, shardId) => {
    if (unavailable) return;
    serversByShard.get(shardId)?.delete(id);
    void retention.review(id);
  });
  return retention;
}
