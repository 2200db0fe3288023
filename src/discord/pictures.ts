import { type APIInteraction, type REST, Routes } from 'discord.js';
import type { Picture } from '../core/picture.ts';
import type { Card } from '../core/view.ts';
import { dotted } from '../core/words.ts';
import { lacking } from './permissions.ts';

/** Pictures that are not yet drawn, by the id of the message that each is for, or of the command that made it. */
const awaited = new Map<string, Picture>();

/** The card as it can be shown here: without its picture, and saying why, if the bot may not attach files. */
export function withinPermissions(card: Card, interaction: APIInteraction): Card {
  if (!card.picture || lacking(interaction.app_permissions, ['Attach Files']).length === 0) return card;
  return { ...card, picture: undefined, footer: dotted(card.footer, 'Pictures need the Attach Files permission') };
}

/** A press is replacing its message, so a picture of the old card must not arrive on the new one. */
export function forgetPictureOf({ message }: APIInteraction): void {
  awaited.delete(message?.id ?? '');
  awaited.delete(message?.interaction_metadata?.id ?? '');
}

export interface Placed {
  picture: Picture;
  /** The id of a follow-up message, or `@original`. */
  messageId: string;
  /** The id by which a later press will know that message. */
  knownAs: string;
}

/** Adds a picture to a message that is already out. The edit leaves the text alone, so it cannot bring back an old one. */
export async function attachPicture(rest: REST, interaction: APIInteraction, placed: Placed): Promise<void> {
  const { picture, messageId, knownAs } = placed;
  awaited.set(knownAs, picture);
  try {
    const { draw } = await import('../pictures/draw.ts');
    const { png, alt } = await draw(picture);
    if (awaited.get(knownAs) !== picture) return;
    const name = `${picture.kind}.png`;
    await rest.patch(Routes.webhookMessage(interaction.application_id, interaction.token, messageId), {
      body: { attachments: [{ id: 0, filename: name, description: alt }], allowed_mentions: { parse: [] } },
      files: [{ name, data: png, contentType: 'image/png' }],
      auth: false,
    });
  } finally {
    if (awaited.get(knownAs) === picture) awaited.delete(knownAs);
  }
}
