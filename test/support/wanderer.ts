import { ComponentType } from 'discord-api-types/v10';
import { Catalog } from '../../src/campaigns/catalog.ts';
import { storeCommands } from '../../src/campaigns/commands/index.ts';
import type { Option, Signature } from '../../src/core/command.ts';
import { decodePress } from '../../src/discord/custom-id.ts';
import { COLOURS } from '../../src/discord/render.ts';
import { GAMES } from '../../src/games/index.ts';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import type { OptionValues } from '../../src/practice/stand-in/invocation.ts';
import { canSee } from '../../src/practice/stand-in/messages.ts';
import type { StandIn } from '../../src/practice/stand-in/stand-in.ts';
import type { Game } from '../../src/table/game.ts';
import { seeded } from './pure.ts';
import { Reply, waitFor } from './reply.ts';
import type { Seat } from './seat.ts';

export const catalog = new Catalog(GAMES, storeCommands);

/** These end a campaign or change who may see what, so a test plays them on purpose or not at all. */
export const DISRUPTIVE = /^(campaign (start|delete|unlink|link|gm|import)|player forget)/;

export interface Move {
  kind: 'command' | 'button' | 'menu' | 'form' | 'autocomplete';
  /** The command's path; for autocomplete, with the option's name. */
  path: string;
  seat: Seat;
  exchange: Exchange;
  reply?: Reply;
  refused: boolean;
}

export interface Habits {
  /** Free text for an option or a form's field. */
  write?(field: string, seat: Seat, random: (bound: number) => number): string | undefined;
  /** May change the options of a command before it is typed. */
  amend?(path: string, values: OptionValues, seat: Seat): void;
  avoid?: RegExp;
  /** Which of the messages that a seat can see it may press. */
  presses?(seat: Seat, message: Reply): boolean;
  /** Called after each answer, before the next move. */
  witness?(move: Move): void | Promise<void>;
}

const WORDS = ['Badger', 'Niska', 'the old freighter', 'Patience', 'a narrow escape', 'Whitefall', 'fuel', 'rope'];
const RECENT_MESSAGES = 8;

export const isRefusal = (reply: Reply) =>
  !reply.form && [reply, ...reply.followUps].some(({ embeds }) => embeds[0]?.color === COLOURS.refusal);

/** Starts a campaign of the game with its sample crew, or its first few steps. The first seat is the GM. */
export async function setUp(game: Game, seats: readonly Seat[], steps?: number): Promise<void> {
  await seats[0]?.run(`/campaign start game:${game.id}`);
  for (const { seat, command } of game.sample.slice(0, steps)) await seats[seat]?.run(command);
}

/** Plays any game at random as people could: typing what autocomplete offers, and pressing what is on screen. */
export class Wanderer {
  readonly random: (bound: number) => number;
  private readonly signatures: Signature[];
  private readonly successes = new Map<string, number>();

  constructor(
    private readonly discord: StandIn,
    private readonly game: Game,
    private readonly seats: readonly Seat[],
    seed: number,
    private readonly habits: Habits = {},
  ) {
    this.random = seeded(seed);
    this.signatures = catalog.signatures(game).filter(({ path, unlisted }) => !unlisted && !this.avoids(path));
  }

  async step(): Promise<void> {
    const seat = this.random(3) === 0 ? (this.seats[0] as Seat) : this.any(this.seats);
    const reply = (this.random(2) === 0 && (await this.press(seat))) || (await this.type(seat));
    if (reply.form) await this.fillIn(this.seats.find(({ user }) => user === reply.exchange.user) ?? seat, reply);
  }

  private avoids(path: string): boolean {
    return DISRUPTIVE.test(path) || (this.habits.avoid?.test(path) ?? false);
  }

  private any<Item>(items: readonly Item[]): Item {
    return items[this.random(items.length)] as Item;
  }

  /** Of a few drawn at random, the one that has worked least often, so that rare moves get their turn. */
  private rarest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item {
    const times = (item: Item) => this.successes.get(keyOf(item)) ?? 0;
    return [this.any(items), this.any(items)].sort((a, b) => times(a) - times(b))[0] as Item;
  }

  private async answered(kind: Move['kind'], path: string, seat: Seat, exchange: Exchange): Promise<Reply> {
    const reply = await seat.answerTo(exchange);
    const refused = isRefusal(reply);
    if (!refused) this.successes.set(`${kind} ${path}`, (this.successes.get(`${kind} ${path}`) ?? 0) + 1);
    await this.habits.witness?.({ kind, path, seat, exchange, reply, refused });
    return reply;
  }

  private async type(anyone: Seat): Promise<Reply> {
    const { path, options, gmOnly } = this.rarest(this.signatures, ({ path }) => `command ${path}`);
    const seat = gmOnly && this.random(5) > 0 ? (this.seats[0] as Seat) : anyone;
    const listed = Object.entries(options).filter(([, { carried }]) => !carried);
    const values: OptionValues = {};
    for (const [name, option] of listed) {
      if (option.required || this.random(Math.max(2, listed.length - 1)) === 0)
        values[name] = await this.valueFor(seat, path, name, option, values);
    }
    this.habits.amend?.(path, values, seat);
    return this.answered('command', path, seat, this.discord.run(seat, `/${path}`, values));
  }

  private async valueFor(seat: Seat, path: string, name: string, option: Option<never, unknown>, others: OptionValues) {
    if (option.type === 'boolean') return this.random(3) > 0;
    if (option.type === 'integer') return this.any([1, 1, 1, 2, 2, 3, 4, 8, 10, 0, -1]);
    if (option.type === 'user') return this.any(this.seats);
    if (option.suggest && this.random(12) > 0) {
      const exchange = this.discord.suggest(seat, `/${path}`, { ...others, [name]: '' });
      const choices = await waitFor(this.discord, `suggestions for /${path} ${name}`, () => exchange.choices);
      await this.habits.witness?.({ kind: 'autocomplete', path: `${path} ${name}`, seat, exchange, refused: false });
      if (choices.length > 0) return String(this.any(choices)[this.random(4) > 0 ? 'value' : 'name']);
    }
    return this.write(name, seat);
  }

  private write(field: string, seat: Seat): string {
    if (field === 'stats' || field === 'set') return this.game.statsExample;
    if (field === 'dice' || field === 'what') return this.any(['2d6+1', '4d6kh3', '5d6>=4', '3', this.any(WORDS)]);
    return this.habits.write?.(field, seat, this.random) ?? `${this.any(WORDS)} ${this.random(100)}`;
  }

  private async press(seat: Seat): Promise<Reply | undefined> {
    const visible = [...this.discord.messages.all.values()].filter(
      (message) =>
        message.channel === seat.channel &&
        canSee(seat.user, message) &&
        (this.habits.presses?.(seat, new Reply(this.discord, message)) ?? true),
    );
    const offered = visible.slice(this.random(2) === 0 ? -1 : -RECENT_MESSAGES).flatMap((message) =>
      new Reply(this.discord, message).controls.flatMap((control) => {
        if (control.disabled || !('custom_id' in control)) return [];
        const { path } = decodePress(control.custom_id);
        const kind = control.type === ComponentType.StringSelect ? ('menu' as const) : ('button' as const);
        return this.avoids(path) ? [] : [{ message, control, path, kind }];
      }),
    );
    if (offered.length === 0) return undefined;
    const { message, control, path, kind } = this.rarest(offered, (press) => `${press.kind} ${press.path}`);
    const values = control.type === ComponentType.StringSelect ? [this.any(control.options).value] : [];
    const use = (presser: Seat) =>
      this.answered(kind, path, presser, this.discord.interactions.use(presser, message, control, values));
    const reply = await use(seat);
    // Many buttons are one player's own, and a GM may press them all.
    const gm = this.seats[0] as Seat;
    return seat !== gm && isRefusal(reply) && canSee(gm.user, message) ? use(gm) : reply;
  }

  private async fillIn(seat: Seat, { exchange }: Reply): Promise<void> {
    const { components = [], custom_id = '' } = exchange.modal ?? {};
    const inputs = components.flatMap((part) => (part.type === ComponentType.Label ? [part.component] : []));
    const answers = inputs.flatMap((input) => {
      if (input.type === ComponentType.StringSelect) return [[input.custom_id, [this.any(input.options).value]]];
      if (input.type !== ComponentType.TextInput || ((input.value || !input.required) && this.random(3) > 0)) return [];
      return [[input.custom_id, (this.random(2) === 0 && input.placeholder) || this.write(input.custom_id, seat)]];
    });
    await this.answered(
      'form',
      decodePress(custom_id).path,
      seat,
      this.discord.interactions.submit(exchange, Object.fromEntries(answers)),
    );
  }
}
