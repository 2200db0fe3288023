import { InteractionContextType, InteractionType } from 'discord-api-types/v10';
import { ApiError, BotMistake, NotSent } from './errors.ts';
import { type Ask, Exchange, type ExchangeRules } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import { controlData, type ModalAnswers, modalData } from './inputs.ts';
import { type Control, canSee, FILE_SIZE_LIMIT, type Message } from './messages.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { type Actor, appPermissions, BOT } from './world.ts';

const TOKEN_LIFE_MS = 15 * 60_000;
const REMEMBERED_EXCHANGES = 10_000;

/** Sends what users do to the bot, and keeps each exchange for the bot's answers to find. */
export class Interactions {
  /** The largest file that the bot is told it may send. */
  uploadLimit: number = FILE_SIZE_LIMIT;
  readonly #exchanges = new Map<string, Exchange>();
  readonly #tokens: string[] = [];
  #sent = 0;
  readonly #gateway: Gateway;
  readonly #rules: ExchangeRules;

  constructor(gateway: Gateway, rules: ExchangeRules) {
    this.#gateway = gateway;
    this.#rules = rules;
  }

  /** `data` goes unchecked, so this can also send what an outdated or altered app would. */
  send(actor: Actor, ask: Ask): Exchange {
    const { user, channel } = actor;
    const { guild } = channel;
    const member = guild?.members.get(user.id);
    if (guild && !member) throw new NotSent(`${user.name} is not in ${guild.name}.`);
    if (channel.archived || channel.deleted) throw new NotSent(`#${channel.name} is closed.`);
    const exchange = new Exchange(actor, ask, this.#rules);
    exchange.payload = {
      id: exchange.id,
      token: exchange.token,
      type: ask.type,
      data: ask.data,
      message: ask.source && messagePayload(ask.source),
      application_id: BOT.id,
      version: 1,
      guild_id: guild?.id,
      channel_id: channel.id,
      channel: channelPayload(channel),
      member: member && memberPayload(member, user),
      user: member ? undefined : userPayload(user),
      context: guild ? InteractionContextType.Guild : InteractionContextType.BotDM,
      app_permissions: String(appPermissions(channel)),
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
      attachment_size_limit: this.uploadLimit,
      entitlements: [],
      locale: 'en-GB',
    };
    this.#remember(exchange);
    this.#gateway.dispatch(guild?.id, 'INTERACTION_CREATE', exchange.payload);
    return exchange;
  }

  /** The control need not be on the message still: a user's screen can be behind. */
  use(actor: Actor, source: Message, control: Control, values: readonly string[] = []): Exchange {
    if (!canSee(actor.user, source)) throw new NotSent(`${actor.user.name} cannot see that message.`);
    const summary = ('label' in control && control.label) || ('placeholder' in control && control.placeholder) || '';
    const ask = { type: InteractionType.MessageComponent, data: controlData(control, values), summary, source };
    return this.send({ user: actor.user, channel: source.channel }, ask);
  }

  submit(opener: Exchange, answers: ModalAnswers): Exchange {
    const { modal, source } = opener;
    if (!modal) throw new NotSent('No form is open.');
    const data = modalData(modal, answers);
    return this.send(opener, { type: InteractionType.ModalSubmit, data, summary: modal.title, source });
  }

  redeliver(exchange: Exchange): void {
    exchange.disturbed = true;
    this.#gateway.dispatch(exchange.channel.guild?.id, 'INTERACTION_CREATE', exchange.payload);
  }

  find(token: string): Exchange | undefined {
    return this.#exchanges.get(token);
  }

  /** The exchange behind a webhook route, which opens with the first answer and closes after 15 minutes. */
  webhook(token: string): Exchange {
    const exchange = this.find(token);
    if (exchange?.answer === undefined) {
      throw new (exchange?.disturbed ? ApiError : BotMistake)(404, 10015, 'Unknown Webhook');
    }
    if (this.#rules.now() - exchange.sentAt > TOKEN_LIFE_MS) throw new ApiError(401, 50027, 'Invalid Webhook Token');
    return exchange;
  }

  #remember(exchange: Exchange): void {
    const slot = this.#sent++ % REMEMBERED_EXCHANGES;
    this.#exchanges.delete(this.#tokens[slot] ?? '');
    this.#tokens[slot] = exchange.token;
    this.#exchanges.set(exchange.token, exchange);
  }
}
