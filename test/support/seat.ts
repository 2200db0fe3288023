import { type APISelectMenuOption, ComponentType, InteractionResponseType } from 'discord-api-types/v10';
import { type Choice, leafOf, leavesOf } from '../../src/practice/stand-in/command-line.ts';
import { NotSent } from '../../src/practice/stand-in/errors.ts';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import type { OptionValues } from '../../src/practice/stand-in/invocation.ts';
import type { StandIn } from '../../src/practice/stand-in/stand-in.ts';
import type { Actor, Channel, User } from '../../src/practice/stand-in/world.ts';
import { Reply, waitFor } from './reply.ts';

/** One person in one channel. What Discord's app would not send rejects with `NotSent`. */
export class Seat implements Actor {
  readonly user: User;
  readonly channel: Channel;
  readonly #discord: StandIn;

  constructor(discord: StandIn, user: User, channel: Channel) {
    this.#discord = discord;
    this.user = user;
    this.channel = channel;
  }

  get id(): string {
    return this.user.id;
  }

  get name(): string {
    return this.user.name;
  }

  /** The same person in another channel. They join its server if they have not. */
  in(channel: Channel): Seat {
    if (channel.guild && !channel.guild.members.has(this.id)) this.#discord.world.join(channel.guild, this.user);
    return new Seat(this.#discord, this.user, channel);
  }

  dm(): Seat {
    return this.in(this.#discord.world.dm(this.user));
  }

  async run(line: string, values?: OptionValues): Promise<Reply> {
    this.#refuseUnknownOptions(line);
    return this.answerTo(this.#discord.run(this, line, values));
  }

  /** The labels that autocomplete offers for the last option. */
  async suggest(line: string, values?: OptionValues): Promise<string[]> {
    return (await this.choices(line, values)).map(({ name }) => name);
  }

  async choices(line: string, values?: OptionValues): Promise<Choice[]> {
    const exchange = this.#discord.suggest(this, line, values);
    return waitFor(this.#discord, `suggestions for ${line}`, () => exchange.choices);
  }

  async press(reply: Reply, label: string | RegExp): Promise<Reply> {
    const button = reply.controls.find((control) => 'label' in control && matches(control.label, label));
    if (!button) throw new NotSent(`No button "${label}" among [${reply.buttons.join(', ')}] on:\n${reply.text}`);
    return this.answerTo(this.#discord.interactions.use(this, reply.message, button));
  }

  async choose(reply: Reply, placeholder: string | RegExp, ...labels: (string | RegExp)[]): Promise<Reply> {
    const menus = reply.controls.filter((control) => control.type === ComponentType.StringSelect);
    const named = menus.filter((menu) => matches(menu.placeholder, placeholder));
    const menu = named.find(({ options }) => options.some(({ label }) => matches(label, labels[0] ?? ''))) ?? named[0];
    if (!menu) throw new NotSent(`No menu "${placeholder}" among [${Object.keys(reply.menus)}] on:\n${reply.text}`);
    const values = labels.map((label) => valueOfChoice(menu.options, label));
    return this.answerTo(this.#discord.interactions.use(this, reply.message, menu, values));
  }

  /** Fills in a form by its fields' labels. A menu takes the label of a choice, or a list of them. */
  async submit(reply: Reply, fields: Record<string, string | string[]> = {}): Promise<Reply> {
    const { modal, user } = reply.exchange;
    if (!modal) throw new NotSent(`The answer is not a form:\n${reply.text}`);
    if (user !== this.user) throw new NotSent(`That form is on ${user.name}'s screen.`);
    const parts = modal.components.filter((part) => part.type === ComponentType.Label);
    const answers = Object.entries(fields).map(([label, answer]) => {
      const input = parts.find((part) => part.label === label)?.component;
      if (!input) throw new NotSent(`No field "${label}" among [${parts.map((part) => part.label).join(', ')}].`);
      const isMenu = input.type === ComponentType.StringSelect;
      return [input.custom_id, isMenu ? [answer].flat().map((pick) => valueOfChoice(input.options, pick)) : answer];
    });
    return this.answerTo(this.#discord.interactions.submit(reply.exchange, Object.fromEntries(answers)));
  }

  /** Waits for the answer to an interaction, such as one sent through the stand-in by hand. */
  async answerTo(exchange: Exchange): Promise<Reply> {
    await waitFor(this.#discord, `an answer to "${exchange.summary}"`, () => exchange.isSettled);
    const wasSilent = exchange.answer === InteractionResponseType.DeferredMessageUpdate;
    return new Reply(this.#discord, (wasSilent && exchange.followUps[0]) || exchange.original, exchange);
  }

  /** Discord's app would take an unknown `name:value` as more of the value before it, and hide a test's mistake. */
  #refuseUnknownOptions(line: string): void {
    const leaf = leafOf(leavesOf(this.#discord.commands), line);
    for (const [, name] of line.matchAll(/\s([a-z]+):[^\s/]/g)) {
      if (leaf && !leaf.options.some((option) => option.name === name)) {
        throw new NotSent(`/${leaf.path} has no option "${name}". If that is text, pass it in the second argument.`);
      }
    }
  }
}

function matches(text: string | undefined, wanted: string | RegExp): boolean {
  return typeof wanted === 'string' ? text === wanted : wanted.test(text ?? '');
}

function valueOfChoice(options: readonly APISelectMenuOption[], label: string | RegExp): string {
  const option = options.find((candidate) => matches(candidate.label, label));
  if (!option) throw new NotSent(`No choice "${label}" among [${options.map((one) => one.label).join(', ')}].`);
  return option.value;
}
