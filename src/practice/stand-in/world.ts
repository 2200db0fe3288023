import { PermissionFlagsBits as Can, ChannelType } from 'discord-api-types/v10';
import { fixedId } from './ids.ts';

export const EVERYDAY_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands;

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface User extends Named {
  readonly isBot?: boolean;
  refusesDms?: boolean;
}

export interface Member {
  roles: Named[];
  /** Holds Manage Server. */
  manager: boolean;
}

export interface Guild extends Named {
  readonly members: Map<string, Member>;
  readonly roles: Named[];
  readonly channels: Channel[];
  state: 'available' | 'outage' | 'removed';
}

export interface Channel extends Named {
  readonly type: ChannelType;
  readonly guild?: Guild;
  /** A thread's channel, or a channel's category. */
  readonly parent?: Channel;
  readonly recipient?: User;
  /** The bot's permissions here. Unset, they are the parent's. */
  appPermissions?: bigint;
  archived?: boolean;
  locked?: boolean;
  deleted?: boolean;
}

/** Someone, somewhere. */
export interface Actor {
  readonly user: User;
  readonly channel: Channel;
}

export const BOT: User = { id: fixedId('application', 0), name: 'Bosun', isBot: true };

export const isThread = (channel: Channel): boolean => channel.type === ChannelType.PublicThread;

export function appPermissions(channel: Channel): bigint {
  if (channel.appPermissions !== undefined) return channel.appPermissions;
  return channel.parent ? appPermissions(channel.parent) : EVERYDAY_PERMISSIONS | Can.PinMessages;
}

export function memberPermissions(member: Member): bigint {
  return member.manager ? EVERYDAY_PERMISSIONS | Can.ManageGuild : EVERYDAY_PERMISSIONS;
}

/** Every server, channel, role and user that exists. */
export class World {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly users = new Map<string, User>();
  readonly roles = new Map<string, Named>();
  readonly #dms = new Map<string, Channel>();

  addGuild(name: string): Guild {
    const id = fixedId('guild', this.guilds.size);
    const guild: Guild = { id, name, members: new Map(), roles: [], channels: [], state: 'available' };
    this.guilds.set(id, guild);
    this.addChannel(guild, 'Text channels', ChannelType.GuildCategory);
    return guild;
  }

  /** Without a parent, it goes in the guild's category, as nearly all real channels do. */
  addChannel(guild: Guild, name: string, type: ChannelType, parent = guild.channels[0]): Channel {
    const channel = { id: fixedId('channel', this.channels.size - this.#dms.size), name, type, guild, parent };
    this.channels.set(channel.id, channel);
    guild.channels.push(channel);
    return channel;
  }

  addUser(name: string): User {
    const user = { id: fixedId('user', this.users.size), name };
    this.users.set(user.id, user);
    return user;
  }

  addRole(guild: Guild, name: string): Named {
    const role = { id: fixedId('role', this.roles.size), name };
    this.roles.set(role.id, role);
    guild.roles.push(role);
    return role;
  }

  join(guild: Guild, user: User, { roles = [], manager = false }: Partial<Member> = {}): void {
    guild.members.set(user.id, { roles, manager });
  }

  dm(user: User): Channel {
    const channel = this.#dms.get(user.id) ?? {
      id: fixedId('dm', this.#dms.size),
      name: user.name,
      type: ChannelType.DM,
      recipient: user,
    };
    this.#dms.set(user.id, channel);
    this.channels.set(channel.id, channel);
    return channel;
  }

  nameOf(id: string): string | undefined {
    return (this.users.get(id) ?? this.roles.get(id) ?? this.channels.get(id))?.name;
  }
}
