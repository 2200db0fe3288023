import { bold } from '../../../core/text.ts';
import { capitalised } from '../../../core/words.ts';
import type { Report } from '../../../table/report.ts';
import { chanceOfRuin, chanceThat } from '../chances.ts';
import { type HuntResult, huntResult, type Pool, poolOf, riskRuins, rollPool } from '../rules.ts';
import type { TrophyTurn } from '../state.ts';
import { diceFrom, handLine, ruinTrack, sourceWords } from '../words.ts';
import { type Attempt, lightSources, type Rolled } from './attempt.ts';
import { ruinToll, takeToll } from './ruin.ts';

export const RUIN_POOL = poolOf(0, 1);

export const huntPool = (attempt: Attempt): Pool => poolOf(diceFrom(lightSources('hunt', attempt)));
export const findsToken = (faces: readonly number[]): boolean => huntResult(faces).tokens === 'gain one';

export function huntWords({ tokens, terrible }: HuntResult): string {
  if (tokens === 'lose all') return 'all tokens lost, and something terrible';
  if (tokens === 'none') return 'something terrible';
  return terrible ? 'a token, and something terrible' : 'a token';
}

export function rollHunt(turn: TrophyTurn, attempt: Attempt, report: Report): Rolled {
  const pool = huntPool(attempt);
  const hand = rollPool(turn.dice, pool);
  const result = huntResult(hand.light);
  const outcome = huntWords(result);
  report.tell(handLine(hand), bold(capitalised(outcome)), sourceWords(lightSources('hunt', attempt), pool));
  const tokens = result.tokens === 'none' ? undefined : result.tokens;
  takeToll(turn, attempt.roller, { ...ruinToll(0), tokens }, attempt.secret ?? false, report);
  return { outcome, chance: chanceThat(pool, findsToken), aim: 'of a token' };
}

export function rollRuin(turn: TrophyTurn, { roller, secret = false }: Attempt, report: Report): Rolled {
  const chance = 1 - chanceOfRuin(RUIN_POOL, roller.ruin);
  const hand = rollPool(turn.dice, RUIN_POOL);
  const ruined = riskRuins(hand, roller.ruin);
  const outcome = ruined ? '+1 Ruin' : 'no Ruin';
  report.tell(handLine(hand), bold(capitalised(outcome)));
  if (ruined) takeToll(turn, roller, ruinToll(1), secret, report);
  else report.tell(`${roller.name}: ${ruinTrack(roller)}`);
  return { outcome, chance, aim: 'to resist' };
}
