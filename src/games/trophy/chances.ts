import { chanceOf, forEachHand, share } from '../../dice/chances.ts';
import { contestScore, highest, type Pool, riskRuins, sizeOf } from './rules.ts';

type Faces = readonly number[];

export function chanceThat(pool: Pool, passes: (faces: Faces) => boolean): number {
  if (pool.keepLower) return chanceOf(2, 6, (faces) => passes([Math.min(...faces)]));
  return chanceOf(sizeOf(pool), 6, passes);
}

/** The chance of each score, from 0 up. */
export function spreadOf(pool: Pool, score: (faces: Faces) => number): number[] {
  const spread: number[] = [];
  forEachHand(pool.keepLower ? 2 : sizeOf(pool), 6, (faces, chance) => {
    const scored = score(pool.keepLower ? [Math.min(...faces)] : faces);
    spread[scored] = (spread[scored] ?? 0) + chance;
  });
  return Array.from(spread, (chance = 0) => chance);
}

export const plainDice = (count: number): Pool => ({ light: count, dark: 0, help: 0, keepLower: false });

export function chanceOfRuin(pool: Pool, ruin: number): number {
  if (pool.dark === 0) return 0;
  const darkest = spreadOf({ ...plainDice(pool.dark), keepLower: pool.keepLower }, highest);
  let chance = 0;
  spreadOf(plainDice(pool.light), highest).forEach((ofLight, light) => {
    darkest.forEach((ofDark, dark) => {
      if (riskRuins({ light: [light], dark: [dark] }, ruin)) chance += ofLight * ofDark;
    });
  });
  return chance;
}

export function chanceToWinContest(mine: number, theirs: number): number {
  const rivals: { score: number; chance: number }[] = [];
  forEachHand(theirs, 6, (faces, chance) => rivals.push({ score: contestScore(faces), chance }));
  let wins = 0;
  let others = 0;
  forEachHand(mine, 6, (faces, chance) => {
    const score = contestScore(faces);
    for (const rival of rivals) {
      if (score > rival.score) wins += chance * rival.chance;
      else others += chance * rival.chance;
    }
  });
  return share(wins, others);
}
