import { readOption } from '../../../core/command.ts';
import { fold, plainForms } from '../../../core/names.ts';
import { refuse } from '../../../core/refusal.ts';
import { OPPOSED, ownSkills } from '../rolls/traits.ts';
import type { Body, FireflyTurn } from '../state.ts';
import { modifierOption } from './options.ts';

/** A word must follow, since `d10+5` and `d10+d6` are plain dice. */
const LEADING_DIE = /^1?d10\s*\+\s*(?=\p{L}{3})/iu;
const TRAILING_NUMBER = /^(.*[^\s+-])\s*([+-])\s*(\d+)$/;

export const withoutDie = (typed: string): string => typed.replace(LEADING_DIE, '');

/** People type a roll as the rules write it, die and all: `d10 + dex + pilot - 2`. */
export function readFormula(
  turn: FireflyTurn,
  roller: Body | undefined,
  { what, modifier }: { what: string; modifier?: number | undefined },
): { what: string; modifier: number | undefined } {
  const text = withoutDie(plainForms(what));
  const [, rest, sign, number] = TRAILING_NUMBER.exec(text) ?? [];
  // After `vs`, the number could be either side's; and a skill may be called Catch-22.
  const isModifier =
    rest !== undefined &&
    !OPPOSED.test(fold(text)) &&
    !ownSkills(roller).some((name) => /[+-]/.test(name) && fold(text).endsWith(fold(name)));
  if (!isModifier) return { what: text, modifier };
  if (modifier !== undefined) refuse(`That gives the modifier twice. Leave "${sign}${number}" out of what.`);
  return { what: rest, modifier: readOption(modifierOption, `${sign}${number}`, turn) };
}
