import {
  type APIInteraction,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';
import type { Reply } from '../campaigns/request.ts';
import type { Shown } from '../campaigns/services.ts';
import type { Choice } from '../core/command.ts';
import { choiceLabel } from '../core/options.ts';
import { refuse } from '../core/refusal.ts';
import type { Card, View } from '../core/view.ts';
import { shortened } from '../core/words.ts';
import { renderForm } from './modal.ts';
import { attachPicture, forgetPictureOf, type Placed, withinPermissions } from './pictures.ts';
import { type Message, render } from './render.ts';

const LONGEST_CHOICE = 100;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

type Visibility = 'public' | 'private';

interface Outgoing {
  visibility: Visibility;
  message: Message;
  /** On a card's first message only. */
  card: Card | undefined;
  campaignId: string | undefined;
}

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

function filesOf({ card }: Outgoing): RawFile[] | undefined {
  return card?.file && [{ name: card.file.name, data: Buffer.from(card.file.bytes) }];
}

/**
 * Answers one interaction. It posts the API's own JSON through the client's REST manager, because the
 * interaction classes would convert every message twice.
 */
export class Responder {
  /** The public boards that have gone out. */
  readonly boards: Shown[] = [];
  private deferredAs: Visibility | undefined;
  private readonly pictures: Placed[] = [];

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
  ) {}

  async defer(visibility: Visibility): Promise<void> {
    await this.callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags: flagsFor(visibility) });
    this.deferredAs = visibility;
  }

  /** `page` is set when the press only turns a page. */
  prepare(view: View, campaignId: string | undefined, page?: number): Reply {
    if (view.form) {
      // A command asks again when its form comes back blank, but Discord lets no form answer another.
      if (this.interaction.type === InteractionType.ModalSubmit) {
        refuse('That form was left blank, so nothing was done. Open it again and fill it in.');
      }
      const modal = renderForm(view.form, campaignId);
      return { send: async () => void (await this.callback(InteractionResponseType.Modal, modal)) };
    }
    // A card may only ever replace a message of its own visibility.
    const pressed = this.pressedVisibility();
    const rewritten = pressed === 'public' ? view.pressed : undefined;
    const inPlace = rewritten || (pressed && view[pressed] && (view.replace || page !== undefined));
    const replacing = inPlace ? pressed : undefined;
    let sides: Visibility[] =
      (replacing ?? this.deferredAs) === 'private' ? ['private', 'public'] : ['public', 'private'];
    if (replacing && page !== undefined) sides = [replacing];
    const cards = sides.map((side): [Visibility, Card | undefined] => [side, view[side]]);
    if (rewritten) cards.unshift(['public', rewritten]);
    const [first, ...rest] = cards.flatMap(([visibility, whole]) => {
      const card = whole && withinPermissions(whole, this.interaction);
      const messages = card ? render(card, campaignId, page) : [];
      return messages.map(
        (message, index): Outgoing => ({
          visibility,
          message,
          card: index === 0 && !page ? card : undefined,
          campaignId,
        }),
      );
    });
    if (!first) throw new Error('The view has nothing to show');
    return {
      send: async () => {
        await this.open(first, replacing !== undefined);
        for (const outgoing of rest) await this.followUp(outgoing);
      },
    };
  }

  /** Pictures follow the text, so a slow or failed one costs nothing else. */
  async attachPictures(): Promise<void> {
    for (const placed of this.pictures) await attachPicture(this.rest, this.interaction, placed);
  }

  async suggest(choices: readonly Choice[]): Promise<void> {
    const fitting = choices.filter(({ value }) => value.length > 0 && value.length <= LONGEST_CHOICE);
    const named = fitting.map((choice) => ({
      name: shortened(choiceLabel(choice), LONGEST_CHOICE),
      value: choice.value,
    }));
    await this.callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices: named });
  }

  private pressedVisibility(): Visibility | undefined {
    const { message } = this.interaction;
    if (!message) return undefined;
    return (message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';
  }

  private async open(outgoing: Outgoing, replacing: boolean): Promise<void> {
    const { message, visibility } = outgoing;
    const files = filesOf(outgoing);
    const { id, message: pressed } = this.interaction;
    if (replacing) forgetPictureOf(this.interaction);
    if ((this.deferredAs ?? visibility) === visibility) {
      this.placePicture(outgoing, '@original', replacing && pressed ? pressed.id : id);
    }
    if (this.deferredAs === visibility) return this.noteBoard(outgoing, await this.editOriginal(message, files));
    if (this.deferredAs) {
      // A deferred reply cannot change its visibility, and would swallow the first follow-up.
      await this.editOriginal({ content: visibility === 'private' ? 'That did not go through.' : 'Done.' });
      return this.followUp(outgoing);
    }
    if (replacing) {
      const update = { ...message, attachments: files ? undefined : [] };
      await this.callback(InteractionResponseType.UpdateMessage, update, files);
      return this.noteBoard(outgoing, pressed);
    }
    // Only a board's message is asked for, because sending one back costs both sides time.
    const query = outgoing.card?.board === undefined ? undefined : WITH_RESPONSE;
    const data = { flags: flagsFor(visibility), ...message };
    const result = await this.callback(InteractionResponseType.ChannelMessageWithSource, data, files, query);
    if (query) this.noteBoard(outgoing, (result as CallbackResult).resource?.message);
  }

  private noteBoard({ card, visibility, campaignId }: Outgoing, sent: APIMessage | undefined): void {
    if (card?.board === undefined || visibility === 'private' || campaignId === undefined || !sent) return;
    this.boards.push({ campaignId, board: card.board, channelId: sent.channel_id, messageId: sent.id });
  }

  private callback(
    type: InteractionResponseType,
    data: object,
    files?: RawFile[],
    query?: URLSearchParams,
  ): Promise<unknown> {
    const { id, token } = this.interaction;
    return this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, query, auth: false });
  }

  private async editOriginal(body: Partial<Message>, files?: RawFile[]): Promise<APIMessage> {
    const { application_id, token } = this.interaction;
    return (await this.rest.patch(Routes.webhookMessage(application_id, token), {
      body,
      files,
      auth: false,
    })) as APIMessage;
  }

  private async followUp(outgoing: Outgoing): Promise<void> {
    const { application_id, token } = this.interaction;
    const body = { ...outgoing.message, flags: flagsFor(outgoing.visibility) };
    const request = { body, files: filesOf(outgoing), auth: false };
    const sent = (await this.rest.post(Routes.webhook(application_id, token), request)) as APIMessage;
    this.placePicture(outgoing, sent.id, sent.id);
    this.noteBoard(outgoing, sent);
  }

  /** Attaching a picture would drop a card's file. */
  private placePicture({ card }: Outgoing, messageId: string, knownAs: string): void {
    if (card?.picture && !card.file) this.pictures.push({ picture: card.picture, messageId, knownAs });
  }
}
