import { type Choice, type Option, readOption } from '../../../core/command.ts';
import { narrow } from '../../../core/names.ts';
import { text } from '../../../core/options.ts';
import { signed } from '../../../core/words.ts';
import { activeCharacter } from '../../../table/crew.ts';
import { vesselOf } from '../fight/roster.ts';
import { ACTION_NAMES, ACTIONS, type ActionName } from '../rolls/actions.ts';
import { isEquippedFor } from '../rolls/attempt.ts';
import { bonusNow } from '../rolls/preview.ts';
import { ownSkills, readSubject, type Subject, skillSubject, traitsName } from '../rolls/traits.ts';
import { ATTRIBUTES } from '../rules.ts';
import { type Body, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { withoutDie } from './formula.ts';
import { rollerOption } from './options.ts';

/** A suggestion, with what it means where that is known without reading it. */
interface Entry {
  value: string;
  subject?: Subject;
}

const DOUBLES = ATTRIBUTES.map(
  (name): Entry => ({ value: `${name} x2`, subject: { traits: { attributes: [name, name] } } }),
);
const actionEntry = (action: ActionName): Entry => ({ value: action, subject: { action } });

function entriesFor(roller: Body | undefined, ship: Ship | undefined, typed: string): Entry[] {
  const skills = ownSkills(roller);
  const start = /^(.+?)\s*\+/.exec(typed)?.[1];
  if (start) return [...skills, ...ATTRIBUTES].map((name) => ({ value: `${start} + ${name}` }));
  const owed = roller && isPerson(roller) ? roller.testsOwed : [];
  const actions = ACTION_NAMES.filter((name) => isEquippedFor(name, ship) && !skills.includes(name));
  return [
    ...owed.map(actionEntry),
    ...skills.map((value) => ({ value, subject: skillSubject(value) })),
    ...actions.map(actionEntry),
    ...DOUBLES,
  ];
}

function withDice(state: State, roller: Body, aboard: Ship | undefined, entry: Entry): Choice {
  const { value, subject = readSubject(value, roller) } = entry;
  const bonus = bonusNow(state, roller, aboard, subject);
  if (bonus === undefined) return { value };
  const { action, traits } = subject;
  const source = traits ? traitsName(traits) : action && ACTIONS[action].traits?.join(' + ');
  return { value, detail: `d10${signed(bonus)}${source ? ` (${source})` : ''}` };
}

export const whatOption: Option<FireflyTurn, string> = {
  ...text('A skill, dex + pilot or the like, or a shipboard action', 100),
  suggest(turn, typed) {
    // Offering the text back is what tells /roll that it is not dice notation.
    if (withoutDie(typed) !== typed) return [{ value: typed }];
    const { state } = turn;
    const roller = readOption(rollerOption, turn.typed.as, turn) ?? activeCharacter(turn);
    const ship = roller && vesselOf(state, roller);
    const entries = narrow(typed.replace(/\s*\+\s*/, ' + '), entriesFor(roller, ship, typed), ({ value }) => value);
    return entries.map((entry) => (roller ? withDice(state, roller, ship, entry) : { value: entry.value }));
  },
};
