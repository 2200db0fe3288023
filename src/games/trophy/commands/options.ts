import { type Choice, type Option, readOption } from '../../../core/command.ts';
import { fold, matches, narrow, pick, splitList } from '../../../core/names.ts';
import { completeList, integer, optional, readInteger, required, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { list } from '../../../core/words.ts';
import { crewOf } from '../../../table/crew.ts';
import { actingOption, characterOrShipOption, findSheet, shipOption } from '../../../table/options.ts';
import { ANY_SKILL, type Attempt, assetsOf, type Roll } from '../rolls/attempt.ts';
import { LEAST_ENDURANCE, MOST_DICE, MOST_ENDURANCE } from '../rules.ts';
import type { Character, State, TrophyTurn } from '../state.ts';

const MOST_EXTRA_DICE = 6;
const BARGAIN = ['bargain', "devil's bargain", 'devils bargain', 'deal'];
const DARK = ['dark', 'dark die', 'a dark die'];
const WHOLE_CREW = ['crew', 'all', 'everyone', 'party'];
const FOES: Readonly<Record<string, number>> = { light: 8, serious: 10, capital: 12 };

export const ownShip = shipOption<State>({ controlled: true });

export const controlled = (turn: TrophyTurn, id: string): Character =>
  findSheet(turn, ['characters'], id, { controlled: true }) as Character;

export const rollerOption = actingOption<State>();
export const rollerOf = (turn: TrophyTurn): Character => readOption(rollerOption, turn.typed.as, turn);

export const enduranceOption = integer(
  'Endurance, 8 for a light foe, 10 for a serious one, 12 for a capital ship',
  LEAST_ENDURANCE,
  MOST_ENDURANCE,
);
export const gunsOption = integer(
  'Dark dice that it fires at the end of a round, and one more each round',
  0,
  MOST_DICE,
);

const targetOption = suggesting(
  required('The Endurance to reach in combat, 2 to 12', (raw) => {
    const [word] = matches(raw, Object.keys(FOES), (name) => name);
    return word ? FOES[word] : readInteger(raw, LEAST_ENDURANCE, MOST_ENDURANCE, 'Endurance');
  }),
  () => ['6', '7', '8', '9', '10', '11', '12'],
);

function suggestUses(turn: TrophyTurn, typed: string): Choice[] {
  const uses = fold(turn.typed.what ?? '').startsWith('combat')
    ? [{ value: 'crew', detail: 'let others join before the first attack' }]
    : [
        ...assetsOf(turn.state, rollerOf(turn)).map((value) => ({ value, detail: '+1 light die' })),
        { value: 'bargain', detail: "+1 light die, for a Devil's Bargain" },
        { value: 'equipment', detail: '+1 light die, for anything not on the sheet' },
      ];
  return completeList(typed, (last) => narrow(last, uses, ({ value }) => value));
}

const withOption: Option<TrophyTurn, string> = { ...text('A skill or equipment, and bargain'), suggest: suggestUses };

/** The options that shape a base roll's dice. */
export const poolOptions = {
  target: optional(targetOption),
  with: optional(withOption),
  modifier: optional(integer('Light dice to add or remove', -MOST_EXTRA_DICE, MOST_EXTRA_DICE)),
  dark: optional(integer('Dark dice', 0, MOST_EXTRA_DICE)),
  vs: optional(characterOrShipOption<State>('The opponent', { offerNpc: true })),
  as: rollerOption,
};

export type Asked = { [Name in keyof typeof poolOptions]: ReturnType<(typeof poolOptions)[Name]['read']> };

const USED_BY: Readonly<Record<Roll, readonly string[]>> = {
  risk: ['with', 'modifier', 'dark', 'vs'],
  hunt: ['with', 'modifier'],
  combat: ['target', 'vs', 'with', 'dark'],
  contest: ['vs', 'with', 'modifier', 'dark'],
  ruin: [],
};

export function refuseUnused(
  what: string,
  used: readonly string[],
  { as: _roller, ...asked }: Record<string, unknown>,
): void {
  const [name] =
    Object.entries(asked).find(([name, value]) => value !== undefined && value !== 0 && !used.includes(name)) ?? [];
  const takes = used.length > 0 ? ` It takes ${list(used)}.` : '';
  if (name) refuse(`The ${name} option is not used by ${what}. Leave it out.${takes}`);
}

function readAllies(turn: TrophyTurn, parts: readonly string[]): Pick<Attempt, 'allies' | 'gather' | 'atOnce'> {
  if (fold(parts.join()) === 'now') return { atOnce: true };
  const named = parts.filter((part) => !WHOLE_CREW.includes(fold(part)));
  const advice = 'Skills add no dice to combat. Type with:crew to let others join before the first attack.';
  const allies = named.map((part) =>
    pick(part, crewOf(turn.state), { noun: 'crew member', names: ({ name }) => name, advice }),
  );
  if (!turn.actor.isGm && allies.some(({ owner }) => owner !== turn.actor.id)) return { gather: true };
  return {
    allies: allies.map(({ id }) => turn.state.characters[id] as Character),
    gather: named.length < parts.length,
  };
}

/** `skill` is one that was named in place of the roll. */
export function attemptFrom(turn: TrophyTurn, roll: Roll, asked: Asked, skill?: string): Attempt {
  const { as: roller, with: using, ...rest } = asked;
  const said = splitList(using ?? '');
  const parts = said.filter((part) => !DARK.includes(fold(part)));
  if (parts.length < said.length) rest.dark ??= 1;
  refuseUnused(`a ${roll} roll`, USED_BY[roll], { ...asked, ...rest });
  if (roll === 'combat') return { roller, ...rest, ...readAllies(turn, parts) };
  const known = [...new Set([...assetsOf(turn.state, roller), ...ANY_SKILL])]
    .filter((name) => !BARGAIN.includes(name))
    .map((name) => [name]);
  const advice = 'Type with:skill or with:equipment for something that is not on the sheet.';
  const search = { noun: `skill or equipment of ${roller.name}'s`, names: (names: string[]) => names, advice };
  const uses = parts.map((part) => pick(part, [...known, BARGAIN], search));
  const bargain = uses.includes(BARGAIN);
  if (bargain && roll !== 'risk') refuse("A Devil's Bargain is for Risk Rolls. Leave it out.");
  return { roller, ...rest, bargain, skill: skill ?? uses.find((use) => use !== BARGAIN)?.[0] };
}
