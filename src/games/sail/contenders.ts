import { cleanName, fold, matches, pick, splitList } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { requireGm } from '../../table/crew.ts';
import type { Side } from './rules.ts';
import { type Contender, MOST, type SailTurn, type State, type Struggle } from './state.ts';
import { contenderName } from './struggle.ts';

/** Names that no character has become NPCs for this Struggle alone. `pools` has one for each name, or one for all. */
export function readContenders(turn: SailTurn, typed: string, side: Side, pools: readonly number[]): Contender[] {
  const names = splitList(typed);
  if (pools.length > 1 && pools.length !== names.length)
    refuse(`That is ${pools.length} pools for ${names.length} names. Give one number for all, or one for each.`);
  const characters = scan(turn.state.characters);
  return names.map((name, index) => {
    const dice = pools[index] ?? pools[0];
    // With a pool given, Guard is someone new and not short for Guard Captain.
    const known = matches(name, characters, (sheet) => sheet.name).filter(
      (sheet) => dice === undefined || fold(sheet.name) === fold(name),
    );
    if (known.length === 0) return { name: cleanName(name), dice, side, moves: [] };
    const character = pick(name, known, { noun: 'character', names: (sheet) => sheet.name });
    turn.involve(character.id);
    if (character.npc && dice !== undefined) requireGm(turn, `set the dice of ${character.name}`);
    return { character: character.id, dice: character.npc ? dice : undefined, side, moves: [] };
  });
}

/** A character who is on the other side changes sides, if they have not yet rolled. */
export function enlist(state: State, struggle: Struggle, newcomer: Contender): void {
  const name = contenderName(state, newcomer);
  const twin = struggle.contenders.find((other) => fold(contenderName(state, other)) === fold(name));
  if (twin && (twin.side === newcomer.side || twin.moves.length > 0))
    refuse(`${name} is in the Struggle already. /struggle remove takes them out.`);
  struggle.contenders = [...struggle.contenders.filter((other) => other !== twin), newcomer];
  if (struggle.contenders.length > MOST.contenders)
    refuse(`A Struggle can have ${MOST.contenders} taking part at most. Give a crowd one name and one pool.`);
}

export function findContender(state: State, among: readonly Contender[], typed: string, noun: string): Contender {
  return pick(typed, among, { noun, names: (contender) => contenderName(state, contender) });
}
