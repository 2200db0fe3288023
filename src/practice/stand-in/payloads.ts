import type { Attachment, Message } from './messages.ts';
import {
  appPermissions,
  BOT,
  type Channel,
  EVERYDAY_PERMISSIONS,
  type Guild,
  isThread,
  type Member,
  memberPermissions,
  type Named,
  type User,
} from './world.ts';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export function userPayload({ id, name, isBot }: User): object {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null, bot: isBot };
}

export function memberPayload(member: Member, user?: User): object {
  return {
    user: user && userPayload(user),
    roles: member.roles.map((role) => role.id),
    permissions: String(memberPermissions(member)),
    joined_at: LONG_AGO,
    flags: 0,
  };
}

export function rolePayload({ id, name }: Named, permissions = 0n): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, permissions: String(permissions), color: 0, colors, position: 0, mentionable: true, flags: 0 };
}

export function channelPayload(channel: Channel): object {
  const { id, type, name, guild, parent, recipient, archived = false, locked = false } = channel;
  if (recipient) return { id, type, recipients: [userPayload(recipient)] };
  const place = { id, type, name, guild_id: guild?.id, parent_id: parent?.id ?? null, flags: 0 };
  if (!isThread(channel)) return { ...place, position: 0, permission_overwrites: [] };
  return { ...place, thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO } };
}

export function resolvedChannelPayload(channel: Channel): object {
  return { ...channelPayload(channel), app_permissions: String(appPermissions(channel)) };
}

/** Threads are left out: a bot must cope with those it has never seen. */
export function guildPayload(guild: Guild): object {
  const { id, name, roles, channels, members } = guild;
  return {
    id,
    name,
    unavailable: false,
    owner_id: members.keys().next().value ?? BOT.id,
    joined_at: LONG_AGO,
    member_count: members.size + 1,
    roles: [rolePayload({ id, name: '@everyone' }, EVERYDAY_PERMISSIONS), ...roles.map((role) => rolePayload(role))],
    channels: channels.filter((channel) => !isThread(channel) && !channel.deleted).map(channelPayload),
    members: [memberPayload({ roles: [], manager: false }, BOT)],
    threads: [],
    emojis: [],
    stickers: [],
    features: [],
  };
}

export function attachmentPayload({ id, name, bytes, url, description }: Attachment): object {
  return { id, filename: name, size: bytes.byteLength, url, proxy_url: url, description };
}

export function messagePayload(message: Message): object {
  const { id, channel, content, embeds, components, flags, pinned, cause } = message;
  return {
    id,
    type: cause ? 20 : 0,
    channel_id: channel.id,
    guild_id: channel.guild?.id,
    author: userPayload(BOT),
    webhook_id: cause && BOT.id,
    application_id: cause && BOT.id,
    interaction_metadata: cause && {
      id: cause.id,
      type: cause.type,
      user: userPayload(cause.user),
      authorizing_integration_owners: {},
    },
    content,
    embeds,
    components,
    flags,
    pinned,
    attachments: message.attachments.map(attachmentPayload),
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    tts: false,
  };
}
