import type { Game } from '../table/game.ts';
import type { Post, Setup } from './protocol.ts';
import { canSee, isLoading, isPrivate, type Message } from './stand-in/messages.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { type Actor, type Channel, type Guild, isThread, type User } from './stand-in/world.ts';

const SEATS = ['GM', 'Ann', 'Bob', 'Cy', 'Di'];
const POSTS_SHOWN = 200;
const STARTERS = [
  { line: '/help', about: 'what to do next' },
  { line: '/roll what:2d6+3', about: 'plain dice' },
  { line: '/campaign start game:', about: 'from scratch' },
];

/** The practice server. Ids follow from the order in which things are added, so add new ones last. */
export class Room {
  readonly discord: StandIn;
  readonly seats: User[];
  readonly tables: { game: Game; channel: Channel }[];
  readonly #guild: Guild;

  constructor(discord: StandIn, games: readonly Game[]) {
    const guild = discord.addGuild('Practice table');
    const { world } = discord;
    this.discord = discord;
    this.#guild = guild;
    this.seats = SEATS.map((name) => world.addUser(name));
    const officers = world.addRole(guild, 'Officers');
    this.seats.forEach((user, seat) => {
      world.join(guild, user, { manager: seat === 0, roles: user === this.seats.at(-1) ? [officers] : [] });
    });
    discord.addThread(discord.addChannel(guild, 'general'), 'side-scene');
    this.tables = games.map((game) => ({ game, channel: discord.addChannel(guild, game.id) }));
  }

  setup(): Setup {
    return {
      seats: this.seats,
      roles: this.#guild.roles,
      channels: this.#channels.map((channel) => ({ id: channel.id, name: channel.name, isThread: isThread(channel) })),
      games: this.tables.map(({ game: { id, name, pitch }, channel }) => ({ id, name, pitch, channel: channel.id })),
      commands: this.discord.commands,
      starters: STARTERS,
    };
  }

  actor(seatId: string | null, channelId: string | null): Actor | undefined {
    const user = this.seats.find(({ id }) => id === seatId);
    const channel = this.#channels.find(({ id }) => id === channelId);
    return user && channel && { user, channel };
  }

  /** The latest messages that a seat can see in its channel. */
  posts({ user, channel }: Actor): Post[] {
    return [...this.discord.messages.all.values()]
      .filter((message) => message.channel === channel && canSee(user, message))
      .slice(-POSTS_SHOWN)
      .map((message) => postOf(message, user));
  }

  get #channels(): Channel[] {
    return this.#guild.channels.filter((channel) => channel.parent);
  }
}

function postOf(message: Message, reader: User): Post {
  const { id, sentAt, cause, content, embeds, components, attachments } = message;
  return {
    id,
    sentAt,
    cause: cause && { user: cause.user.name, summary: cause.summary },
    content,
    embeds,
    rows: components,
    files: attachments.map(({ id, name, bytes, description }) => ({
      name,
      url: `/files/${id}/${encodeURIComponent(name)}`,
      size: bytes.byteLength,
      description,
    })),
    isPrivate: isPrivate(message),
    isLoading: isLoading(message),
    isPinned: message.pinned,
    pingsYou: message.pings.includes(reader.id),
  };
}
