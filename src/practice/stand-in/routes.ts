import {
  type APIInteractionResponse,
  PermissionFlagsBits as Can,
  InteractionResponseType,
} from 'discord-api-types/v10';
import { checkCommands } from './check-commands.ts';
import type { Command } from './command-line.ts';
import { ApiError } from './errors.ts';
import type { Exchange } from './exchange.ts';
import { freshId } from './ids.ts';
import { type Draft, isLoading, isPrivate, type Message, type Upload } from './messages.ts';
import { channelPayload, messagePayload, userPayload } from './payloads.ts';
import type { StandIn } from './stand-in.ts';
import { BOT } from './world.ts';

export interface Call {
  body: unknown;
  files: Upload[];
  query: string;
}

/** Returns the JSON answer, or nothing for a 204. */
type Handler = (call: Call, ...parameters: string[]) => unknown;

/** The part of Discord's REST API that a bot of commands and buttons uses. Each `:name` is a handler's parameter. */
export function routesOf(discord: StandIn): Record<string, Handler> {
  const { interactions, channels, messages } = discord;
  const application = (): object => ({ id: BOT.id, name: BOT.name, bot: userPayload(BOT), ...discord.application });
  const pin: Handler = (_, channel, id) => channels.setPinned(channel, id, true);
  const unpin: Handler = (_, channel, id) => channels.setPinned(channel, id, false);
  return {
    'POST /interactions/:id/:token/callback': ({ body, files, query }, id, token) => {
      const exchange = interactions.find(token);
      if (exchange?.id !== id) throw new ApiError(404, 10062, 'Unknown interaction');
      exchange.callback(body as APIInteractionResponse, files);
      return query.includes('with_response=true') ? callbackResult(exchange) : undefined;
    },
    [`POST /webhooks/${BOT.id}/:token`]: (call, token) =>
      messagePayload(interactions.webhook(token).followUp(call as Draft)),
    [`GET /webhooks/${BOT.id}/:token/messages/:id`]: (_, token, id) =>
      messagePayload(interactions.webhook(token).message(id)),
    [`PATCH /webhooks/${BOT.id}/:token/messages/:id`]: (call, token, id) =>
      messagePayload(interactions.webhook(token).edit(id, call as Draft)),
    [`DELETE /webhooks/${BOT.id}/:token/messages/:id`]: (_, token, id) =>
      remove(interactions.webhook(token).message(id)),

    'GET /channels/:id': (_, id) => channelPayload(channels.open(id)),
    'POST /channels/:id/messages': (call, id) => messagePayload(channels.send(id, call as Draft)),
    'GET /channels/:channel/messages/:id': (_, channel, id) =>
      messagePayload(channels.message(channel, id, Can.ReadMessageHistory)),
    'PATCH /channels/:channel/messages/:id': (call, channel, id) =>
      messagePayload(messages.edit(channels.message(channel, id), call as Draft, 'edit')),
    'DELETE /channels/:channel/messages/:id': (_, channel, id) => remove(channels.message(channel, id)),
    'PUT /channels/:channel/messages/pins/:id': pin,
    'DELETE /channels/:channel/messages/pins/:id': unpin,
    'POST /users/@me/channels': ({ body }) => {
      const user = discord.world.users.get((body as { recipient_id: string }).recipient_id);
      if (!user) throw new ApiError(404, 10013, 'Unknown User');
      return channelPayload(discord.world.dm(user));
    },

    'GET /gateway/bot': () => ({
      url: discord.gatewayUrl,
      shards: discord.shards,
      session_start_limit: {
        total: 1000,
        remaining: 1000 - discord.gateway.identifies,
        reset_after: discord.gateway.identifiesResetInMs,
        max_concurrency: 16,
      },
    }),
    'GET /users/@me': () => userPayload(BOT),
    'GET /applications/@me': application,
    'GET /oauth2/applications/@me': application,
    [`GET /applications/${BOT.id}/commands`]: () => discord.commands,
    [`PUT /applications/${BOT.id}/commands`]: ({ body }) => {
      checkCommands(body as Command[]);
      discord.commands = (body as Command[]).map((command) => registered(command, discord.commands));
      return discord.commands;
    },
  };
}

function remove(message: Message): void {
  message.deleted = true;
}

/** Discord does not give a command back as it was sent: it fills in defaults, and leaves out what is false or empty. */
function registered(command: Command, before: readonly Command[]): Command {
  const isDefault = (key: string, value: unknown): boolean =>
    value === null ||
    (value === false && ['required', 'autocomplete'].includes(key)) ||
    (Array.isArray(value) && value.length === 0);
  return {
    id: before.find(({ name }) => name === command.name)?.id ?? freshId(),
    application_id: BOT.id,
    version: freshId(),
    type: 1,
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...JSON.parse(JSON.stringify(command, (key, value) => (isDefault(key, value) ? undefined : value))),
  };
}

function callbackResult({ id, type, answer, original }: Exchange): object {
  const hasMessage =
    answer === InteractionResponseType.ChannelMessageWithSource || answer === InteractionResponseType.UpdateMessage;
  return {
    interaction: {
      id,
      type,
      response_message_id: original?.id,
      response_message_loading: original && isLoading(original),
      response_message_ephemeral: original && isPrivate(original),
    },
    resource: { type: answer, message: hasMessage && original ? messagePayload(original) : undefined },
  };
}
