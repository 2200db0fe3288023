import {
  InteractionResponseType as Answer,
  type APIInteractionResponse,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { checkModal } from './check-message.ts';
import type { Choice } from './command-line.ts';
import { ApiError, BotMistake, demand } from './errors.ts';
import { freshId } from './ids.ts';
import type { Modal } from './inputs.ts';
import {
  type Cause,
  type Draft,
  isLoading,
  type Message,
  type MessageBody,
  type Messages,
  type Upload,
} from './messages.ts';
import { checkSchema } from './schemas.ts';
import type { Actor, Channel, User } from './world.ts';

const NEW_MESSAGE = [Answer.ChannelMessageWithSource, Answer.DeferredChannelMessageWithSource];
const SAME_MESSAGE = [Answer.UpdateMessage, Answer.DeferredMessageUpdate];

export interface ExchangeRules {
  messages: Messages;
  lean: boolean;
  deadlineMs: number;
  now(): number;
}

export interface Ask {
  type: InteractionType;
  data: object;
  summary: string;
  /** The message whose control was used. */
  source?: Message;
}

/** One interaction, and all that the bot did in answer. */
export class Exchange implements Cause {
  readonly id = freshId();
  readonly token = `token-${this.id}`;
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly summary: string;
  readonly source?: Message;
  readonly sentAt: number;
  readonly followUps: Message[] = [];
  /** Resolves with the body of the first callback. Never rejects. */
  readonly answered: Promise<APIInteractionResponse>;
  /** The gateway event, as first sent. */
  payload: object = {};
  answer?: Answer;
  /** How long the first callback took to arrive, before any check of it. */
  answeredInMs = Number.NaN;
  /** The reply, or after an update the message that was pressed. */
  original?: Message;
  modal?: Modal;
  choices?: Choice[];
  /** A fault was injected, so a late or repeated answer is not the bot's mistake. */
  disturbed = false;
  #hasEdited = false;
  #resolve: (body: APIInteractionResponse) => void = () => {};
  readonly #started = performance.now();
  readonly #rules: ExchangeRules;

  constructor({ user, channel }: Actor, { type, summary, source }: Ask, rules: ExchangeRules) {
    this.type = type;
    this.user = user;
    this.channel = channel;
    this.summary = summary;
    this.source = source;
    this.sentAt = rules.now();
    this.#rules = rules;
    this.answered = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** Whether the user has something to look at, beyond a spinner. */
  get isSettled(): boolean {
    const isDeferred =
      this.answer === Answer.DeferredChannelMessageWithSource || this.answer === Answer.DeferredMessageUpdate;
    return isDeferred ? this.#hasEdited || this.followUps.length > 0 : this.answer !== undefined;
  }

  callback(body: APIInteractionResponse, files: Upload[]): void {
    const { messages, lean } = this.#rules;
    const Refusal = this.disturbed ? ApiError : BotMistake;
    if (this.answer !== undefined) throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    this.answeredInMs = performance.now() - this.#started;
    if (!lean && this.answeredInMs > this.#rules.deadlineMs) {
      throw new Refusal(404, 10062, 'Unknown interaction');
    }
    demand(this.#fittingAnswers().includes(body.type), `callback type ${body.type} does not fit this interaction`);
    const draft = { body: (('data' in body && body.data) || {}) as MessageBody, files };
    if (body.type === Answer.ChannelMessageWithSource) {
      this.original = messages.create(this.channel, draft, this);
    } else if (body.type === Answer.DeferredChannelMessageWithSource) {
      const flags = draft.body.flags ?? 0;
      demand(!(flags & ~MessageFlags.Ephemeral), 'a deferral takes only the ephemeral flag');
      this.original = messages.createSpinner(this.channel, flags, this);
    } else if (body.type === Answer.Modal) {
      if (!lean) checkModal(body.data);
      this.modal = body.data;
    } else if (body.type === Answer.ApplicationCommandAutocompleteResult) {
      if (!lean) checkChoices(body, body.data?.choices ?? []);
      this.choices = body.data.choices ?? [];
    } else {
      if (this.source && body.type === Answer.UpdateMessage) messages.edit(this.source, draft, 'replyEdit');
      this.original = this.source;
    }
    this.answer = body.type;
    this.#resolve(body);
  }

  /** The first follow-up to a spinner fills it in, and keeps the spinner's visibility. */
  followUp(draft: Draft): Message {
    if (this.original && isLoading(this.original)) return this.edit('@original', draft);
    const message = this.#rules.messages.create(this.channel, draft, this);
    this.followUps.push(message);
    return message;
  }

  edit(id: string, draft: Draft): Message {
    const message = this.#rules.messages.edit(this.message(id), draft, 'replyEdit');
    this.#hasEdited = true;
    return message;
  }

  message(id: string): Message {
    const message =
      id === '@original' ? this.original : [this.original, ...this.followUps].find((own) => own?.id === id);
    if (!message || message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }

  #fittingAnswers(): Answer[] {
    if (this.type === InteractionType.ApplicationCommandAutocomplete)
      return [Answer.ApplicationCommandAutocompleteResult];
    const modal = this.type === InteractionType.ModalSubmit ? [] : [Answer.Modal];
    return [...NEW_MESSAGE, ...(this.source ? SAME_MESSAGE : []), ...modal];
  }
}

function checkChoices(body: APIInteractionResponse, choices: readonly Choice[]): void {
  checkSchema('autocomplete', body);
  demand(
    choices.every(({ value }) => String(value).length <= 100),
    'an autocomplete value is over 100 characters',
  );
}
