import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import { BotMistake, demand, demandDistinct } from './errors.ts';
import type { Contents, Draft, Row } from './messages.ts';
import { checkSchema, type SchemaName } from './schemas.ts';

const SHOWABLE_FILE = /\.(jpe?g|png|webp|gif)$/i;

/** Checks a body, and what the message would hold once the body is applied. */
export function checkMessage(schema: SchemaName, { body, files }: Draft, result: Contents): void {
  checkSchema(schema, { ...body, attachments: body.attachments?.map((file) => ({ ...file, id: String(file.id) })) });
  const { content, embeds, components, attachments } = result;
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw new BotMistake(400, 50006, 'Cannot send an empty message');
  }
  demand(content.length <= 2000, 'content is over 2000 characters');
  demand(files.length <= 10, 'more than 10 files');
  demand(!((body.flags ?? 0) & MessageFlags.IsComponentsV2), 'the stand-in does not model V2 components');
  demand(schema !== 'send' || !((body.flags ?? 0) & MessageFlags.Ephemeral), 'a channel message cannot be ephemeral');
  checkEmbeds(body.embeds ?? [], result);
  checkRows(components);
  checkMentions(body.allowed_mentions ?? {});
}

export function checkModal(modal: APIModalInteractionResponseCallbackData): void {
  checkSchema('modal', modal);
  demand(modal.components.length <= 5, 'a modal has more than five parts');
  demand(!modal.components.some(({ type }) => type === ComponentType.ActionRow), 'rows in modals are deprecated');
  const inputs = modal.components.flatMap((part) => (part.type === ComponentType.Label ? [part.component] : []));
  demandDistinct(
    inputs.map((input) => input.custom_id),
    'custom_id',
  );
  for (const input of inputs) {
    if (input.type === ComponentType.TextInput) {
      demand(!input.label, 'a text input inside a Label has a label of its own');
      demand((input.value ?? '').length <= (input.max_length ?? 4000), 'a text input starts over its max_length');
    } else if (input.type === ComponentType.StringSelect) {
      demand(!input.disabled, 'a modal has a disabled menu');
      demand(input.required === false || input.min_values !== 0, 'a required menu has min_values 0');
      checkMenu(input);
    }
  }
}

function checkEmbeds(embeds: readonly APIEmbed[], { attachments }: Contents): void {
  let total = 0;
  for (const { title, description, footer, author, fields, image, thumbnail } of embeds) {
    const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
    const text = [title, description, footer?.text, author?.name, ...fieldTexts].join('');
    total += text.length;
    demand(text.trim() || image || thumbnail, 'an embed is empty');
    demand((description ?? '').length <= 4096, 'an embed description is over 4096 characters');
    demand(
      fieldTexts.every((part) => part.trim()),
      'an embed field has an empty name or value',
    );
    for (const url of [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url]) {
      if (!url || /^https?:\/\//.test(url)) continue;
      demand(
        attachments.some(({ name }) => url === `attachment://${name}`),
        `${url} names no attached file`,
      );
      demand(SHOWABLE_FILE.test(url), `an embed cannot show ${url}`);
    }
  }
  demand(total <= 6000, `embeds hold ${total} characters, over 6000`);
}

function checkRows(rows: readonly Row[]): void {
  demand(rows.length <= 5, 'more than five rows');
  demand(
    rows.every(({ type }) => type === ComponentType.ActionRow),
    'only rows are allowed without the V2 flag',
  );
  demandDistinct(
    rows.flatMap(({ components }) =>
      components.flatMap((control) => ('custom_id' in control ? control.custom_id : [])),
    ),
    'custom_id',
  );
  for (const { components } of rows) {
    for (const control of components) {
      if (control.type === ComponentType.Button) {
        const { label, emoji, url, custom_id }: Record<string, unknown> = { ...control };
        demand(label || emoji, 'a button has no label');
        demand(
          control.style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
          'a button has a wrong target',
        );
      } else {
        demand(components.length === 1, 'a menu shares its row');
        if (control.type === ComponentType.StringSelect) checkMenu(control);
      }
    }
  }
}

function checkMenu({ options, min_values, max_values }: APIStringSelectComponent): void {
  const most = max_values ?? 1;
  demandDistinct(
    options.map(({ value }) => value),
    'menu value',
  );
  demand((min_values ?? 1) <= most && most <= options.length, 'a menu asks for more picks than it can give');
  demand(options.filter((option) => option.default).length <= most, 'a menu has more defaults than max_values');
}

function checkMentions({ parse, users, roles }: APIAllowedMentions): void {
  const parsed: readonly string[] = parse ?? [];
  demand(!(parsed.includes('users') && users?.length), 'allowed_mentions both parses and lists users');
  demand(!(parsed.includes('roles') && roles?.length), 'allowed_mentions both parses and lists roles');
  demandDistinct([...(users ?? []), ...(roles ?? [])], 'allowed mention');
}
