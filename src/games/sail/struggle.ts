import { refuse } from '../../core/refusal.ts';
import type { Button } from '../../core/view.ts';
import { awayMode } from '../../table/crew.ts';
import type { Wait } from '../../table/game.ts';
import { roundKey } from '../../table/rounds.ts';
import { type Side, sum, tally, winnerOf } from './rules.ts';
import type { Character, Contender, Move, Roll, State, Struggle } from './state.ts';

export const BOARD: Button = { label: 'Board', path: 'struggle show' };

export const SIDE_NAMES: Readonly<Record<Side, string>> = { crew: 'The crew', opposition: 'The opposition' };

export function requireStruggle({ struggle }: State): Struggle {
  return struggle ?? refuse('There is no Struggle. Start one with /struggle start.');
}

export const sheetOf = (state: State, { character }: Readonly<Contender>): Character | undefined =>
  character === undefined ? undefined : state.characters[character];

export const contenderName = (state: State, contender: Readonly<Contender>): string =>
  sheetOf(state, contender)?.name ?? contender.name ?? '';

export const contenderFor = ({ contenders }: Struggle, id: string): Contender | undefined =>
  contenders.find(({ character }) => character === id);

export const isNpc = (state: State, contender: Readonly<Contender>): boolean => sheetOf(state, contender)?.npc ?? true;

export const isHidden = (state: State, contender: Readonly<Contender>): boolean =>
  sheetOf(state, contender)?.hidden ?? false;

export const onSide = ({ contenders }: Struggle, side: Side): Contender[] =>
  contenders.filter((contender) => contender.side === side);

export const hasMoved = ({ exchange }: Struggle, { moves }: Readonly<Contender>): boolean =>
  moves.some((move) => move.exchange === exchange);

export const hasBegun = (struggle: Struggle): boolean =>
  struggle.contenders.some((contender) => hasMoved(struggle, contender));

/** With no faces, it is a pass. */
export function addMove(
  struggle: Struggle,
  contender: Contender,
  faces: readonly number[],
  from: Partial<Move> = {},
): void {
  const { successes, failures } = tally(faces);
  contender.moves.push({ exchange: struggle.exchange, ...from, successes, failures });
}

export function recordMove(struggle: Struggle, contender: Contender, { faces, pool, test }: Readonly<Roll>): void {
  addMove(struggle, contender, faces, { name: pool.name, test });
}

/** The move that a roll counts as, while its Struggle is open. */
export function moveFor({ struggle }: State, { roller, test }: Readonly<Roll>): Move | undefined {
  return struggle && contenderFor(struggle, roller)?.moves.find((move) => move.test === test);
}

export function scoreOf(contenders: readonly Contender[]): Pick<Move, 'successes' | 'failures'> {
  const moves = contenders.flatMap((contender) => contender.moves);
  return {
    successes: sum(moves.map(({ successes }) => successes)),
    failures: sum(moves.map(({ failures }) => failures)),
  };
}

export const sideAhead = (struggle: Struggle): Side | undefined =>
  winnerOf(scoreOf(onSide(struggle, 'crew')).successes, scoreOf(onSide(struggle, 'opposition')).successes);

export const idleNpcs = (state: State, struggle: Struggle): Contender[] =>
  struggle.contenders.filter((contender) => isNpc(state, contender) && !hasMoved(struggle, contender));

/** Players who have yet to move, except those who are away. */
export function idlePlayers(state: State, struggle: Struggle): Character[] {
  return struggle.contenders.flatMap((contender) => {
    const character = sheetOf(state, contender);
    return character && !character.npc && !hasMoved(struggle, contender) && !awayMode(state, character)
      ? [character]
      : [];
  });
}

/** Whose turn it is. Once all have moved, it is the GM's, to close. */
export function phaseOf(state: State, struggle: Struggle): 'players' | 'npcs' | 'closing' {
  const npcsIdle = idleNpcs(state, struggle).length > 0;
  if (npcsIdle && struggle.npcsFirst) return 'npcs';
  if (idlePlayers(state, struggle).length > 0) return 'players';
  return npcsIdle ? 'npcs' : 'closing';
}

export const exchangeKey = ({ id, exchange }: Struggle): string => roundKey({ id, round: exchange });

export function struggleWaits(state: State): Wait[] {
  const { struggle } = state;
  if (!struggle) return [];
  const phase = phaseOf(state, struggle);
  return [
    {
      key: `${exchangeKey(struggle)}.${phase}`,
      board: 'struggle',
      show: BOARD,
      what: `Struggle, exchange ${struggle.exchange}`,
      characters: phase === 'players' ? idlePlayers(state, struggle).map(({ id }) => id) : [],
      gm: phase !== 'players',
    },
  ];
}
