import { ChannelType } from 'discord.js';

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** An ordinary channel's `parent_id` is its category, which holds no campaign. */
export function parentOfThread(
  channel: { type: ChannelType; parent_id?: string | null } | undefined,
): string | undefined {
  return (channel && THREADS.includes(channel.type) && channel.parent_id) || undefined;
}
