import { Client, Events, GatewayIntentBits } from 'discord.js';

// The floor: the least that a discord.js bot can do. Every figure is a ratio to this one.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) interaction.reply('4');
});
client.once(Events.ClientReady, () => console.log('{"msg":"ready"}'));
client.login(process.env.DISCORD_TOKEN);
