import type { Option } from '../../../core/command.ts';
import { fold, narrow, pick, splitList } from '../../../core/names.ts';
import { required } from '../../../core/options.ts';
import type { Intent } from '../fight/plans.ts';
import { ACTION_NAMES, ACTIONS, actionNames } from '../rolls/actions.ts';
import { type WeaponName, weaponFired } from '../ship/catalogue.ts';

export type Move = Intent['action'];

const MOVES: readonly Move[] = [...ACTION_NAMES.filter((name) => ACTIONS[name].phase), 'Release', 'Pass'];
const OTHER_WORDS: Readonly<Partial<Record<Move, readonly string[]>>> = {
  Pass: ['Wait', 'Hold', 'Nothing'],
  Release: ['Let go'],
  Evade: ['Pilot', 'Fly'],
  Fire: ['Guns'],
  Repair: ['Fixit'],
  Aim: ['Help', 'Sensors'],
};

const moveNames = (move: Move): string[] => [
  ...(move === 'Pass' || move === 'Release' ? [move] : actionNames(move)),
  ...(OTHER_WORDS[move] ?? []),
];

export interface Moves {
  moves: Move[];
  /** Named in the action itself, as in `fire laser`. */
  weapons: WeaponName[];
}

function readMoves(raw: string): Moves {
  const parts = splitList(fold(raw).replace(/ and |[+&]/g, ','));
  const move = (part: string): Move =>
    weaponFired(part) ? 'Fire' : pick(part, MOVES, { noun: 'action', names: moveNames });
  return {
    moves: [...new Set((parts.length > 0 ? parts : [raw]).map(move))],
    weapons: parts.flatMap((part) => weaponFired(part) ?? []),
  };
}

export const actionOption: Option<unknown, Moves> = {
  ...required('What you do this round; a pilot can evade and fire', readMoves),
  suggest: (_turn, typed) => narrow(typed, ['Evade and fire', ...MOVES], (name) => name).map((value) => ({ value })),
};
