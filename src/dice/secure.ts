import { randomInt } from 'node:crypto';
import type { Dice } from './dice.ts';

/** `randomInt` rejects the values that would bias a face. */
export const secureDice: Dice = {
  roll(count: number, sides: number): number[] {
    const faces: number[] = [];
    while (faces.length < count) faces.push(randomInt(sides) + 1);
    return faces;
  },
};
