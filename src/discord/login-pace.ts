/** Discord's own count of this token's logins, which outlives any one process. */
export interface LoginAllowance {
  total: number;
  remaining: number;
  reset_after: number;
}

const FREE_LOGINS_PER_SHARD = 100;

/**
 * How long to wait before a login. Discord resets a token that runs out of them, so once a crash loop has used the
 * free ones, the rest are spread over the time until the count starts again, as if every shard were looping.
 */
export function loginPause({ total, remaining, reset_after }: LoginAllowance, shardCount: number): number {
  if (total - remaining < Math.min(total / 2, FREE_LOGINS_PER_SHARD * shardCount)) return 0;
  const turnsLeft = Math.floor(remaining / shardCount) - 1;
  return Math.ceil(reset_after / Math.max(1, turnsLeft));
}
