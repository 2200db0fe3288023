const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;
const FIXED_TIMES = { application: 1e11, guild: 1.1e11, channel: 1.2e11, user: 1.3e11, role: 1.4e11, dm: 1.5e11 };

let latest = 0n;

/** A snowflake for the present moment, greater than all before it. */
export function freshId(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << TIME_SHIFT;
  latest = now > latest ? now : latest + 1n;
  return String(latest);
}

/** The same in every run, so stored campaigns find their channels again. Successive guilds take successive shards. */
export function fixedId(kind: keyof typeof FIXED_TIMES, index: number): string {
  return String(BigInt(FIXED_TIMES[kind] + index) << TIME_SHIFT);
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount)) : 0;
}
