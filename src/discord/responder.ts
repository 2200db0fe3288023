import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';
import type { Reply } from '../campaigns/request.ts';
import type { Choice } from '../core/command.ts';
import { choiceLabel } from '../core/options.ts';
import type { Card, View } from '../core/view.ts';
import { shortened } from '../core/words.ts';
import { renderForm } from './modal.ts';
import { attachPicture, forgetPictureOf, type Placed, withinPermissions } from './pictures.ts';
import { type Message, render } from './render.ts';

const LONGEST_CHOICE = 100;

type Visibility = 'public' | 'private';

interface Outgoing {
  visibility: Visibility;
  message: Message;
  /** On a card's first message only. */
  card: Card | undefined;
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
      const modal = renderForm(view.form, campaignId);
      return { send: () => this.callback(InteractionResponseType.Modal, modal) };
    }
    // A card may only ever replace a message of its own visibility.
    const pressed = this.pressedVisibility();
    const replacing = pressed && view[pressed] && (view.replace || page !== undefined) ? pressed : undefined;
    let sides: Visibility[] =
      (replacing ?? this.deferredAs) === 'private' ? ['private', 'public'] : ['public', 'private'];
    if (replacing && page !== undefined) sides = [replacing];
    const [first, ...rest] = sides.flatMap((visibility) => {
      const card = view[visibility] && withinPermissions(view[visibility], this.interaction);
      const messages = card ? render(card, campaignId, page) : [];
      return messages.map(
        (message, index): Outgoing => ({ visibility, message, card: index === 0 && !page ? card : undefined }),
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

  suggest(choices: readonly Choice[]): Promise<void> {
    const fitting = choices.filter(({ value }) => value.length > 0 && value.length <= LONGEST_CHOICE);
    const named = fitting.map((choice) => ({
      name: shortened(choiceLabel(choice), LONGEST_CHOICE),
      value: choice.value,
    }));
    return this.callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices: named });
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
    if (this.deferredAs === visibility) return this.editOriginal(message, files);
    if (this.deferredAs) {
      // A deferred reply cannot change its visibility, and would swallow the first follow-up.
      await this.editOriginal({ content: visibility === 'private' ? 'That did not go through.' : 'Done.' });
      return this.followUp(outgoing);
    }
    if (replacing)
      return this.callback(
        InteractionResponseType.UpdateMessage,
        { ...message, attachments: files ? undefined : [] },
        files,
      );
    return this.callback(
      InteractionResponseType.ChannelMessageWithSource,
      { ...message, flags: flagsFor(visibility) },
      files,
    );
  }

  private async callback(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.interaction;
    await this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
  }

  private async editOriginal(body: Partial<Message>, files?: RawFile[]): Promise<void> {
    const { application_id, token } = this.interaction;
    await this.rest.patch(Routes.webhookMessage(application_id, token), { body, files, auth: false });
  }

  private async followUp(outgoing: Outgoing): Promise<void> {
    const { application_id, token } = this.interaction;
    const body = { ...outgoing.message, flags: flagsFor(outgoing.visibility) };
    const request = { body, files: filesOf(outgoing), auth: false };
    const sent = (await this.rest.post(Routes.webhook(application_id, token), request)) as APIMessage;
    this.placePicture(outgoing, sent.id, sent.id);
  }

  /** Attaching a picture would drop a card's file. */
  private placePicture({ card }: Outgoing, messageId: string, knownAs: string): void {
    if (card?.picture && !card.file) this.pictures.push({ picture: card.picture, messageId, knownAs });
  }
}
