import { type Choice, type Option, readOption } from '../../../core/command.ts';
import { narrow } from '../../../core/names.ts';
import { text } from '../../../core/options.ts';
import { signed } from '../../../core/words.ts';
import { activeCharacter } from '../../../table/crew.ts';
import { isFlying } from '../fight/plans.ts';
import { vesselOf } from '../fight/roster.ts';
import { ACTION_NAMES, ACTIONS, type ActionName } from '../rolls/actions.ts';
import { isEquippedFor } from '../rolls/attempt.ts';
import { bonusOf } from '../rolls/check.ts';
import { termsFor } from '../rolls/terms.ts';
import { bySkill, ownSkills, readSubject, type Subject, traitsName } from '../rolls/traits.ts';
import { ATTRIBUTES } from '../rules.ts';
import { readyWeapons } from '../ship/numbers.ts';
import { type Body, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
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
    // The Pilot skill named alone is the shipboard action.
    ...skills.map((value) => (value === 'Pilot' ? actionEntry(value) : { value, subject: { traits: bySkill(value) } })),
    ...actions.map(actionEntry),
    ...DOUBLES,
  ];
}

function withDice(state: State, roller: Body, aboard: Ship | undefined, entry: Entry): Choice {
  const { value, subject: { action, traits } = readSubject(value, roller) } = entry;
  const rules = action && ACTIONS[action];
  const ship = rules && aboard;
  if (rules?.byShip || ship?.hidden) return { value };
  const weapon = action === 'Fire' && ship ? readyWeapons(ship)[0] : undefined;
  const flying = rules?.attack && ship && isFlying(state, roller, ship);
  const dice = `d10${signed(bonusOf(termsFor(state, { action, traits, roller, ship, weapon, flying })))}`;
  const source = traits ? traitsName(traits) : rules?.traits?.join(' + ');
  return { value, detail: source ? `${dice} (${source})` : dice };
}

export const whatOption: Option<FireflyTurn, string> = {
  ...text('A skill, dex + pilot or the like, or a shipboard action', 100),
  suggest(turn, typed) {
    const { state } = turn;
    const roller = readOption(rollerOption, turn.typed.as, turn) ?? activeCharacter(turn);
    const ship = roller && vesselOf(state, roller);
    const entries = narrow(typed.replace(/\s*\+\s*/, ' + '), entriesFor(roller, ship, typed), ({ value }) => value);
    return entries.map((entry) => (roller ? withDice(state, roller, ship, entry) : { value: entry.value }));
  },
};
