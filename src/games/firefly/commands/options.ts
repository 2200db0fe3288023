import { type Option, readOption } from '../../../core/command.ts';
import { fold, narrow } from '../../../core/names.ts';
import { integer, optional, readInteger, required, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { signed } from '../../../core/words.ts';
import { activeCharacter } from '../../../table/crew.ts';
import { characterOrShipOption, shipOption } from '../../../table/options.ts';
import { HIGHEST_LEVEL } from '../crew/stats.ts';
import { vesselOf } from '../fight/roster.ts';
import { ACTION_NAMES, ACTIONS } from '../rolls/actions.ts';
import { isEquippedFor } from '../rolls/attempt.ts';
import { bonusOf } from '../rolls/check.ts';
import { termsFor } from '../rolls/terms.ts';
import { readSubject, traitsName } from '../rolls/traits.ts';
import { ATTRIBUTES } from '../rules.ts';
import { USUAL_CREW } from '../ship/shipyard.ts';
import { type Body, type FireflyTurn, isPerson, type State } from '../state.ts';

const MOST_LEVELS_NEEDED = 20;

/** Undefined when left out, since some rolls are the ship's and need no character. */
export const rollerOption: Option<FireflyTurn, Body | undefined> = optional(
  characterOrShipOption<State>('Who acts, if not your active character', { controlled: true }),
);

export const opponentOption = optional(
  characterOrShipOption<State>('The opponent, the target ship, or who is treated', { offerNpc: true }),
);

export const ownShip = shipOption<State>({ controlled: true });
export const crewOption = optional(
  integer(`What a GM's ship adds to every roll; ${USUAL_CREW} unless given`, 0, HIGHEST_LEVEL),
);

export const modifierOption = optional(integer('A flat bonus or penalty', -99, 99));
export const speedOption = optional(integer("What a collision's damage is multiplied by; 1 unless given", 1, 99));

export const targetOption: Option<unknown, number | undefined> = optional(
  suggesting(
    required('Success levels needed; 1 unless given', (raw) => {
      const number = fold(raw).replace(/ ?(sl|success(es)?( levels?)?|levels?)$/, '');
      if (/\p{L}/u.test(number)) refuse('The target is the success levels needed. Type a number, such as 2.');
      return readInteger(number, 1, MOST_LEVELS_NEEDED, 'Success levels');
    }),
    () => ['1', '2', '3', '4', '5'],
  ),
);

function subjectsFor(state: State, roller: Body | undefined, typed: string): string[] {
  const skills = roller && isPerson(roller) ? roller.skills.map(({ name }) => name) : [];
  const start = /^(.+?)\s*\+/.exec(typed)?.[1];
  if (start) return [...skills, ...ATTRIBUTES].map((name) => `${start} + ${name}`);
  const ship = roller && vesselOf(state, roller);
  const owed = roller && isPerson(roller) ? roller.testsOwed : [];
  const actions = ACTION_NAMES.filter((name) => isEquippedFor(name, ship));
  return [...new Set([...owed, ...skills, ...actions, ...ATTRIBUTES.map((name) => `${name} x2`)])];
}

export const whatOption: Option<FireflyTurn, string> = {
  ...text('A skill, dex + pilot or the like, or a shipboard action', 100),
  suggest(turn, typed) {
    const roller = readOption(rollerOption, turn.typed.as, turn) ?? activeCharacter(turn);
    const spaced = typed.replace(/\s*\+\s*/, ' + ');
    return narrow(spaced, subjectsFor(turn.state, roller, typed), (name) => name).map((value) => {
      if (!roller) return { value };
      const subject = readSubject(value, roller);
      const rules = subject.action && ACTIONS[subject.action];
      const ship = rules && vesselOf(turn.state, roller);
      if (rules?.byShip || ship?.hidden) return { value };
      const dice = `d10${signed(bonusOf(termsFor(turn.state, { ...subject, roller, ship })))}`;
      const source = subject.traits ? traitsName(subject.traits) : rules?.traits?.join(' + ');
      return { value, detail: source ? `${dice} (${source})` : dice };
    });
  },
};
