import { once } from 'node:events';
import { Client, type ClientOptions, Events, GatewayIntentBits, type Interaction, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { Seat } from '../support/seat.ts';

const option = (name: string, type: number, more = {}) => ({ name, type, description: name, ...more });

export const COMMANDS = [
  {
    name: 'try',
    description: 'Try something',
    options: [
      option('text', 3, { max_length: 20, autocomplete: true }),
      option('count', 4, { min_value: 1 }),
      option('loud', 5),
      option('user', 6),
      option('channel', 7),
      option('role', 8),
      option('file', 11),
    ],
  },
  {
    name: 'ship',
    description: 'Ships',
    contexts: [0],
    options: [option('create', 1, { options: [option('name', 3, { required: true })] })],
  },
];

export async function connect(discord: StandIn, options: Partial<ClientOptions> = {}, token = discord.token) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return client as Client<true>;
}

/** A bare discord.js client on the stand-in, whose every answer the test writes itself. */
export async function openTinyBot(options: StandInOptions = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.stop());
  const guild = discord.addGuild('Home');
  const channel = discord.addChannel(guild, 'table');
  const seat = (name: string) => new Seat(discord, discord.world.addUser(name), channel).in(channel);
  const client = await connect(discord);
  const register = (body: unknown) => client.rest.put(Routes.applicationCommands(client.application.id), { body });
  await register(COMMANDS);

  /** Does something as a user, and gives the interaction as the bot hears it, and the answer that the user awaits. */
  async function hear<Heard = Interaction, Answer = unknown>(act: () => Answer): Promise<[Heard, Answer]> {
    const heard = once(client, Events.InteractionCreate);
    const answer = act();
    return [(await heard)[0], answer];
  }
  return { discord, guild, channel, client, register, hear, ann: seat('ann'), bob: seat('bob') };
}
