import { type Option, readOption } from '../../../core/command.ts';
import { fold, narrow, pick, plainForms, splitList } from '../../../core/names.ts';
import { makeOffer, takeOffer } from '../../../core/offers.ts';
import { carried, integer, optional, readInteger, required, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { successCount } from '../../../core/words.ts';
import { actingOption } from '../../../table/options.ts';
import { isCalled } from '../abilities.ts';
import { readApproach } from '../pool.ts';
import type { Attempt } from '../rolling.ts';
import { difficulties } from '../settings.ts';
import { type Character, MOST, type SailTurn, type State } from '../state.ts';
import { abilityChoices, aidChoices } from '../suggestions.ts';

export const rollerOption = actingOption<State>();
export const whichOption = actingOption<State>('Which character, if not your active one');

export const pickedOption = carried(optional(text('The bonuses picked')));

export const rollerOf = (turn: SailTurn): Character => readOption(rollerOption, turn.typed.as, turn);

const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = { medium: ['average', 'normal'], hard: ['difficult'] };

function readTarget(raw: string, { state }: SailTurn): number {
  const [, number] = /^(-?\d+)\s*(?:\+|success(?:es)?|\(\w+\))?$/i.exec(plainForms(raw)) ?? [];
  if (number) return readInteger(number, 1, MOST.target, 'The successes needed');
  if (fold(raw) === 'trivial') refuse('A trivial task needs no roll: it just works.');
  return pick(raw, difficulties(state), {
    noun: 'difficulty',
    names: ({ word }) => [word, ...(OTHER_WORDS[word] ?? [])],
    advice: 'Or type the number of successes needed.',
  }).needed;
}

export const poolOptions = {
  what: {
    ...text('A skill, specialty or stat'),
    suggest: (turn: SailTurn, typed: string) => abilityChoices(rollerOf(turn), typed),
  },
  target: optional<SailTurn, number>({
    ...required('The successes needed: easy, medium, hard or a number', readTarget),
    suggest: ({ state }, typed) =>
      narrow(typed, difficulties(state), ({ word }) => word).map(({ word, needed }) => ({
        value: word,
        detail: successCount(needed),
      })),
  }),
  with: optional<SailTurn, string>({
    ...text('Gear, a facility, a specialist, traits, another stat or critical, separated by commas'),
    suggest: (turn, typed) => aidChoices(turn.state, rollerOf(turn), typed),
  }),
  modifier: optional(integer('Dice to add or remove', -MOST.npcRank, MOST.npcRank)),
  as: rollerOption,
} satisfies Record<string, Option<SailTurn, unknown>>;

interface TypedRoll {
  what: string;
  with?: string | undefined;
  as: Readonly<Character>;
  target?: number | undefined;
  modifier?: number | undefined;
}

const TRAILING_TERM = /^(.*\S)\s+(?:([+-]\s?\d+)|(easy|medium|hard))$/i;

/** Reads `poolOptions`. People also type the modifier and the difficulty after the skill: `Haggling +2 hard`. */
export function readAttempt(turn: SailTurn, typed: TypedRoll): Attempt {
  const { what, as: roller, target, modifier } = typed;
  const [, rest, dice, difficulty] = TRAILING_TERM.exec(plainForms(what)) ?? [];
  // In `Haggling + Scales +2`, the number belongs to the gear.
  const isTerm =
    rest !== undefined && !(dice && rest.includes('+')) && !roller.skills.some((skill) => isCalled(skill, what));
  if (!isTerm)
    return { roller, target, modifier, ...readApproach(turn.state, roller, [what, ...splitList(typed.with ?? '')]) };
  if ((dice ? modifier : target) !== undefined)
    refuse(`That gives the ${dice ? 'modifier' : 'target'} twice. Leave "${dice ?? difficulty}" out of what.`);
  const term = dice
    ? { modifier: readOption(poolOptions.modifier, dice.replace(/\s/, ''), turn) }
    : { target: readOption(poolOptions.target, difficulty, turn) };
  return readAttempt(turn, { ...typed, ...term, what: rest });
}

type Draft = Pick<State['drafts'][string], 'note' | 'text' | 'bonuses'>;

/** Keeps what no button could hold, and makes the choice that follows count only once. */
export const keepDraft = (turn: SailTurn, draft: Draft): string =>
  makeOffer(turn.state.drafts, { id: turn.newId(), holder: turn.actor.id, ...draft }).id;

export function takeDraft({ state }: SailTurn, offer: string | undefined): Draft {
  if (offer === undefined) return {};
  return takeOffer(state.drafts, offer, 'That has been done, or begun afresh. Use the command again.');
}
