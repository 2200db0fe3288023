import { type Choice, DETAIL_MARK, type Option, withoutDetail } from '../../core/command.ts';
import { findNamed, fold, narrow } from '../../core/names.ts';
import { required } from '../../core/options.ts';
import { Refusal } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { looksLikeNotation, parseNotation } from '../../dice/notation/parse.ts';
import { readingOf } from '../../dice/notation/reading.ts';
import type { Game } from '../game.ts';
import type { TableTurn } from '../state.ts';
import type { Macro } from './state.ts';

const EXAMPLES = ['1d20+5', '2d6', '4d6kh3', '5d6>=4', '3d6!', 'd%'];
/** A suggestion's label is cut at 100 characters, and a cut label must still hold all of the roll. */
const LONGEST_SUGGESTED = 99 - DETAIL_MARK.length;

/** Notation as it was typed, or as a macro holds it. */
export interface What {
  dice: string;
  macro?: string;
}

export const macrosOf = ({ state, actor }: TableTurn): Readonly<Macro>[] =>
  scan(state.macros).filter(({ owner }) => owner === actor.id);

export const macroNamed = (turn: TableTurn, name: string): Readonly<Macro> | undefined =>
  findNamed(macrosOf(turn), name);

function unlessRefused<Value>(attempt: () => Value, instead: (refusal: Refusal) => Value): Value {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return instead(error);
    throw error;
  }
}

/** Whether the game's own `/roll` offers this very name. Players name their own skills, as in `3D printing`. */
export function isOnSheet(game: Game, turn: TableTurn, name: string): boolean {
  const option = game.commands.find(({ path, when }) => path === 'roll' && !when)?.options.what;
  const choices = unlessRefused(
    () => option?.suggest?.(turn, name),
    () => undefined,
  );
  return Array.isArray(choices) && choices.some(({ value }: Choice) => fold(value) === fold(name));
}

/** Whether `what` is notation or a macro, and so not the game's to roll. */
export function asksForDice(game: Game, turn: TableTurn): boolean {
  const what = withoutDetail(turn.typed.what ?? '');
  if (looksLikeNotation(what)) return !(/\p{L}{3}/u.test(what) && isOnSheet(game, turn, what));
  return macroNamed(turn, what) !== undefined && !isOnSheet(game, turn, what);
}

export function readingFor(dice: string): string {
  return parseNotation(dice)
    .map((roll) => readingOf(roll) + (roll.label && `, labelled “${roll.label}”`))
    .join('; ');
}

/** The text itself, with how it is being read or what is wrong with it so far. */
export function previewOf(typed: string): Choice[] {
  if (typed.length > LONGEST_SUGGESTED || !looksLikeNotation(typed)) return [];
  const detail = unlessRefused(
    () => `Read as ${readingFor(typed)}`,
    ({ message }) => `Not a roll yet. ${message.split('\n').at(-1)}`,
  );
  return [{ value: typed, detail }];
}

export const examples = (): Choice[] => EXAMPLES.flatMap(previewOf);

export const whatOption: Option<TableTurn, What> = {
  ...required('Dice such as 2d6+1, or one of your macros', (raw, turn: TableTurn) => {
    const macro = looksLikeNotation(raw) ? undefined : macroNamed(turn, raw);
    return macro ? { dice: macro.dice, macro: macro.name } : { dice: raw };
  }),
  suggest(turn, typed) {
    const macros = narrow(typed, macrosOf(turn), ({ name }) => name);
    const outsideCampaigns = turn.state.gms.users.length === 0;
    return [
      ...previewOf(typed),
      ...macros.map(({ name, dice }) => ({ value: name, detail: `macro ${dice}` })),
      ...(typed === '' && outsideCampaigns ? examples() : []),
    ];
  },
};
