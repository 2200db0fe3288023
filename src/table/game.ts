import type { Choice, GameCommand } from '../core/command.ts';
import type { Kinds } from '../core/sheets.ts';
import type { Text } from '../core/text.ts';
import type { Turn } from '../core/turn.ts';
import type { Addition, Button, Card } from '../core/view.ts';
import type { Setting } from './settings.ts';
import type { CharacterOf, ShipOf, TableState } from './state.ts';

/** A page of the manual. */
export interface Topic {
  name: string;
  lines: readonly Text[];
}

/** Something that play is stopped on. */
export interface Wait {
  /** Changes when the wait begins afresh, as in a new round. Each key earns one reminder. */
  key: string;
  /** The `board` of the card that shows it. */
  board: string;
  /** Such as `Fight, round 2`. */
  what: string;
  characters: readonly string[];
  /** The GM has a move to make too. */
  gm?: boolean;
  /** Posts its board again, for `/party` and reminders to offer. */
  show?: Button;
}

/** How the shared commands show and change one of a game's characters or ships. They do the hiding. */
export interface SheetRules<State, Sheet> {
  /** Its tracks and states for `/party`, each short: `Wounds 1/3`, `bleeding out`. */
  status(state: State, sheet: Sheet): string[];
  card(state: State, sheet: Sheet): Card;
  /** Applies the text of `edit set`, refusing what only a GM may set. */
  edit(turn: Turn<State>, sheet: Sheet, text: string): void;
  /** Its numbers, as text that `edit` accepts from a GM. */
  asText(sheet: Sheet): string;
}

/** A character's standing orders, for a game that has rounds. */
export interface OrderRules<State, Character> {
  suggest(turn: Turn<State>, character: Character, typed: string): readonly Choice[];
  /** Undefined text clears them. */
  set(turn: Turn<State>, character: Character, text: string | undefined): void;
  describe(state: State, character: Character): string | undefined;
}

/** One way to make a roll that was asked for: a button's label, and the roller's own options of `/roll`. */
export interface RollWay {
  label: string;
  with?: string;
  dark?: number | undefined;
}

export interface Game<State extends TableState = TableState> {
  id: string;
  name: string;
  /** One line for someone who is choosing a game. */
  pitch: string;
  kinds: Kinds;
  commands: readonly GameCommand<State>[];
  /** Descriptions of the commands that only gather this game's own subcommands, by name. */
  groups?: Readonly<Record<string, string>>;
  /** What to do in place of a command, by path, that only other games have. */
  instead?: Readonly<Record<string, string>>;
  settings: readonly Setting[];
  /** Its rules, its house rulings and its credits. */
  topics: readonly Topic[];
  /** Text that `/character create stats` accepts. */
  statsExample: string;
  /** The item that is the crew's money. */
  money?: string;
  /** What `/party` lists ships under, where they are not all ships. */
  shipsHeading?: string;
  /** What `/help` and `/party` offer a crew that has none of them, if not a ship. */
  firstHome?: { advice: Text; button: Button };
  /**
   * The rules' own words that its sheets keep under `name`, such as skills. `/player forget` leaves these, and replaces
   * the other names that a player put inside a sheet. A game whose players type no such names can leave this out.
   */
  terms?: readonly string[];
  /** Commands that set up a sample crew in a new campaign. Seat 0 is the GM; 1 to 4 are players. */
  sample: readonly { seat: number; command: string }[];
  characters: SheetRules<State, CharacterOf<State>>;
  ships: SheetRules<State, ShipOf<State>>;
  orders?: OrderRules<State, CharacterOf<State>>;
  /** The buttons that `/ask` shows in place of its one, where rollers choose their own dice. */
  waysToRoll?(what: string): readonly RollWay[];
  waiting(state: State): Wait[];
  /** A character or ship is about to go: drop every reference to it, or refuse. Offers and items are seen to. */
  release(turn: Turn<State>, id: string): void;
  /** Someone has left, gone away or set orders: move play on if nobody is awaited any more. */
  proceed?(turn: Turn<State>): Addition | undefined;
  onSessionStart?(turn: Turn<State>): Addition;
  onSessionEnd?(turn: Turn<State>): Addition;
  onRest(turn: Turn<State>): Addition;
}
