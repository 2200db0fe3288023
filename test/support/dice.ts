import type { Dice } from '../../src/dice/dice.ts';

/** Gives the queued faces in order, then faces that look random but are the same in every run. */
export class TestDice implements Dice {
  readonly queued: number[];
  /** While set, every die that is not queued shows this face. */
  fixed?: number;
  #state = 2463534242;

  constructor(...faces: number[]) {
    this.queued = faces;
  }

  roll(count: number, sides: number): number[] {
    return Array.from({ length: count }, () => {
      const face =
        this.queued.shift() ?? (this.fixed && Math.min(this.fixed, sides)) ?? 1 + Math.floor(this.#next() * sides);
      if (face < 1 || face > sides) throw new Error(`The test scripted a ${face} for a d${sides}.`);
      return face;
    });
  }

  #next(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }
}
