import { type APIEmbed, ComponentType } from 'discord-api-types/v10';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import { type Attachment, type Control, isPrivate, type Message } from '../../src/practice/stand-in/messages.ts';
import type { StandIn } from '../../src/practice/stand-in/stand-in.ts';
import { plainText } from './markdown.ts';

const PATIENCE_MS = 15_000;

export interface FormSummary {
  title: string;
  fields: { label: string; value?: string; choices?: string[] }[];
}

/** Waits for the bot, and gives up at once if the stand-in refuses one of its requests. */
export async function waitFor<Found>(discord: StandIn, what: string, look: () => Found): Promise<NonNullable<Found>> {
  const refusedBefore = discord.refused.length;
  await discord.until(() => look() || discord.refused.length > refusedBefore, PATIENCE_MS);
  const found = look();
  if (!found) throw new Error([`The bot did not send ${what}.`, ...discord.refused.slice(refusedBefore)].join('\n'));
  return found;
}

/** A live handle on one of the bot's messages, or on a form that it opened. */
export class Reply {
  readonly #discord: StandIn;
  readonly #message?: Message;
  readonly #exchange?: Exchange;
  readonly #frozen?: Message;
  #editsSeen: number;

  constructor(discord: StandIn, message?: Message, exchange?: Exchange, frozen?: Message) {
    this.#discord = discord;
    this.#message = message;
    this.#exchange = exchange;
    this.#frozen = frozen;
    this.#editsSeen = message?.edits ?? 0;
  }

  get message(): Message {
    if (!this.#message) throw new Error(`The answer is the form "${this.form?.title}", not a message.`);
    return this.#message;
  }

  get exchange(): Exchange {
    if (!this.#exchange) throw new Error('This message was not obtained as the answer to an interaction.');
    return this.#exchange;
  }

  /** Content and embeds as a reader sees them, one part to a line. */
  get text(): string {
    return this.#joined((markdown) => plainText(markdown, (id) => this.#discord.world.nameOf(id)));
  }

  get markdown(): string {
    return this.#joined((markdown) => markdown);
  }

  get embeds(): APIEmbed[] {
    return this.#shown.embeds;
  }

  get isPrivate(): boolean {
    return isPrivate(this.message);
  }

  get isPinned(): boolean {
    return this.message.pinned;
  }

  get controls(): Control[] {
    return this.#shown.components.flatMap((row) => row.components);
  }

  get buttons(): string[] {
    return this.controls.flatMap((control) => ('label' in control ? (control.label ?? []) : []));
  }

  get disabledButtons(): string[] {
    return this.controls.flatMap((control) => ('label' in control && control.disabled ? (control.label ?? []) : []));
  }

  /** The labels of each menu's choices, by its placeholder. */
  get menus(): Record<string, string[]> {
    const menus = this.controls.filter((control) => control.type === ComponentType.StringSelect);
    return Object.fromEntries(menus.map((menu) => [menu.placeholder, menu.options.map(({ label }) => label)]));
  }

  get files(): Attachment[] {
    return this.#shown.attachments;
  }

  /** The names of the users and roles that were really notified, and `everyone` or `here`. */
  get pings(): string[] {
    return this.message.pings.map((id) => this.#discord.world.nameOf(id) ?? id);
  }

  get form(): FormSummary | undefined {
    const modal = this.#exchange?.modal;
    if (!modal) return undefined;
    const parts = modal.components.filter((part) => part.type === ComponentType.Label);
    const fields = parts.map(({ label, component }) =>
      'options' in component
        ? { label, choices: component.options.map((option) => option.label) }
        : { label, value: 'value' in component ? component.value : undefined },
    );
    return { title: modal.title, fields };
  }

  /** The follow-ups that have arrived so far. */
  get followUps(): Reply[] {
    return this.exchange.followUps.map((message) => new Reply(this.#discord, message, this.exchange));
  }

  #followUpsSeen = 0;

  /** The next follow-up that this handle has not yet given out. */
  async followUp(): Promise<Reply> {
    const { followUps } = this.exchange;
    const index = followUps.indexOf(this.message) + 1 + this.#followUpsSeen++;
    const message = await waitFor(this.#discord, 'a follow-up', () => followUps[index]);
    return new Reply(this.#discord, message, this.exchange);
  }

  /** Waits until the message has been edited since this handle was made, or since the last such wait. */
  async edited(): Promise<this> {
    await waitFor(this.#discord, 'an edit', () => this.message.edits > this.#editsSeen);
    this.#editsSeen = this.message.edits;
    return this;
  }

  /** The message as it is now, on a screen that will not refresh: its buttons can be pressed after they are gone. */
  stale(): Reply {
    return new Reply(this.#discord, this.message, this.#exchange, { ...this.message });
  }

  /** A moderator deletes the message. The bot is not told. */
  delete(): void {
    this.message.deleted = true;
  }

  get #shown(): Message {
    return this.#frozen ?? this.message;
  }

  /** Discord formats no markdown in an embed's author and footer. */
  #joined(format: (markdown: string) => string): string {
    const { content, embeds } = this.#shown;
    const parts = embeds.flatMap(({ author, title, description, fields, footer }) => [
      author?.name,
      ...[title, description, ...(fields ?? []).flatMap(({ name, value }) => [name, value])].map((part) =>
        format(part ?? ''),
      ),
      footer?.text,
    ]);
    return [format(content), ...parts].filter(Boolean).join('\n');
  }
}
