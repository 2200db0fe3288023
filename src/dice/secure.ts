import { randomFillSync } from 'node:crypto';
import type { Dice } from './dice.ts';

const WORD_VALUES = 2 ** 32;
const words = new Uint32Array(4096);
let unused = 0;

function randomWord(): number {
  if (unused === 0) unused = randomFillSync(words).length;
  return words[--unused] as number;
}

export const secureDice: Dice = {
  roll(count: number, sides: number): number[] {
    if (!(sides >= 1 && sides <= WORD_VALUES)) throw new RangeError(`A die cannot have ${sides} sides.`);
    const wordsPerFace = Math.floor(WORD_VALUES / sides);
    const faces = new Array<number>(Math.max(count, 0));
    for (let die = 0; die < count; ) {
      const face = Math.floor(randomWord() / wordsPerFace) + 1;
      // The few words left over after an equal share for each face are thrown away.
      if (face <= sides) faces[die++] = face;
    }
    return faces;
  },
};
