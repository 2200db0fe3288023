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

/** Ranks every hand of both sides once, which spares comparing each hand with each. */
export function chanceToWinContest(mine: number, theirs: number): number {
  const hands: { score: number; chance: number; isMine: boolean }[] = [];
  forEachHand(mine, 6, (faces, chance) => hands.push({ score: contestScore(faces), chance, isMine: true }));
  forEachHand(theirs, 6, (faces, chance) => hands.push({ score: contestScore(faces), chance, isMine: false }));
  // The sort is stable, so a hand of mine stays ahead of an equal one and does not count as beating it.
  hands.sort((a, b) => a.score - b.score);
  let beaten = 0;
  let wins = 0;
  for (const { chance, isMine } of hands) {
    if (isMine) wins += chance * beaten;
    else beaten += chance;
  }
  return share(wins, 1 - wins);
}
