import { createDraft } from 'immer';
import { type Choice, chosen, type GameCommand, invoke } from '../../core/command.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { snapshot } from '../../core/sheets.ts';
import type { Typed } from '../../core/turn.ts';
import { type FormField, isMenu, type View } from '../../core/view.ts';
import { capitalised } from '../../core/words.ts';
import type { Dice } from '../../dice/dice.ts';
import { looksLikeNotation } from '../../dice/notation/parse.ts';
import { recording } from '../../dice/tally.ts';
import type { Game, RollWay } from '../game.ts';
import { notationCommands } from '../notation/commands.ts';
import type { Character, TableState, TableTurn } from '../state.ts';
import type { Call } from './state.ts';

type Terms = Pick<Call, 'what' | 'target' | 'vs' | 'note'>;

/** The options of `/roll` that are the roller's to choose. */
export const EXTRAS = ['with', 'modifier', 'dark'] as const;
const CHARACTERS_SUGGESTED_FOR = 8;

/** Only notation reaches the shared roll, so a player's macro cannot stand in for the skill that was asked for. */
function rollCommands(game: Game, what: string): GameCommand<TableState>[] {
  const shared = looksLikeNotation(what) ? notationCommands(game) : [];
  return [...game.commands, ...shared].filter(({ path }) => path === 'roll');
}

/** The usual choices of dice, in a game whose rollers choose their own. */
export const waysFor = (game: Game, { what }: Terms): readonly RollWay[] =>
  (!looksLikeNotation(what) && game.waysToRoll?.(what)) || [];

export const rollOptions = (game: Game, what: string): GameCommand<TableState>['options'] =>
  rollCommands(game, what).at(-1)?.options ?? {};

export function extraFields(game: Game, { what }: Terms): FormField[] {
  const options = rollOptions(game, what);
  return EXTRAS.flatMap((name) =>
    options[name] ? [{ name, label: capitalised(name), hint: options[name].about }] : [],
  );
}

/** Runs `/roll` as if the caller had typed it for this character. */
export function rollAsked(game: Game, turn: TableTurn, terms: Terms, as: string, extras: Typed = {}): View {
  const { what, target, vs, note } = terms;
  const rolling = { ...turn, asked: true, typed: { ...extras, what, target, vs, note, as } };
  const command = chosen(rollCommands(game, what), rolling);
  return invoke(command ?? refuse(`${game.name} has no rolls of its own. Ask for dice, such as 2d6.`), rolling);
}

/** A refusal that offers other ways to roll means that the roller has a choice to make first. */
export function awaitsChoice({ rows }: Refusal): boolean {
  return rows.some((row) => !isMenu(row) && row.some(({ path }) => path === 'roll'));
}

/** Counts through the faces, so that rerolls and exploding dice come to an end. */
function rehearsalDice(): Dice {
  let rolled = 0;
  return recording({ roll: (count, sides) => Array.from({ length: count }, () => (rolled++ % sides) + 1) }, {});
}

/** Tries the roll on a copy of the campaign, and refuses as the game would unless someone can make it. */
export function rehearse(game: Game, turn: TableTurn, terms: Terms, characters: readonly Readonly<Character>[]): void {
  const state = snapshot(turn.state);
  let first: Refusal | undefined;
  for (const { id } of characters) {
    try {
      rollAsked(game, { ...turn, state: createDraft(state), dice: rehearsalDice(), involve() {} }, terms, id);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (awaitsChoice(error)) return;
      first ??= error;
    }
  }
  if (first) refuse(first.message);
}

/** What the game's `/roll` would suggest for one of its options to any of these characters. */
export function suggestFromRoll(
  game: Game,
  turn: TableTurn,
  option: 'what' | 'target',
  characters: readonly Readonly<Character>[],
  typed: string,
): Choice[] {
  const { what, target } = turn.typed;
  const options = rollCommands(game, what ?? '').flatMap((command) => command.options[option] ?? []);
  return characters.slice(0, CHARACTERS_SUGGESTED_FOR).flatMap(({ id }) =>
    options.flatMap(({ suggest }): readonly Choice[] => {
      const choices = suggest?.({ ...turn, typed: { what, target, as: id } }, typed);
      return Array.isArray(choices) ? choices : [];
    }),
  );
}
