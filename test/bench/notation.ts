import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import { plainText } from '../../src/core/text.ts';
import { resultLines } from '../../src/dice/notation/format.ts';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';
import { secureDice } from '../../src/dice/secure.ts';

const EXPRESSIONS = [
  ...['1d20', 'd%', '1d20+5', '3d6', '4dF', '4d6kh3', '2d20kl1+7', '5d6>=4', '8d6!', '4d6r=1', '(2d6+3)*2'],
  ...['1d8+2d6+1d4+3', '100d6', '100d10kh10', '999d6'],
];
const ROUNDS = 7;
const ROUND_MS = 40;
const TARGET = 5;

const ours = (text: string) => plainText(resultLines(rollNotation(parseNotation(text), secureDice)));

function perSecond(roll: (text: string) => string, text: string) {
  const start = performance.now();
  let rolls = 0;
  do {
    // Reading a character makes the engine finish building the string.
    for (let batch = 0; batch < 10; batch++) if (roll(text).charCodeAt(0) > 0) rolls++;
  } while (performance.now() - start < ROUND_MS);
  return (rolls * 1000) / (performance.now() - start);
}

/** Other work on the machine can only slow a round, so each side is judged by its best. */
const best = (rates: number[]) => Math.max(...rates);

const theirsWith = (engine: unknown) => (text: string) => {
  NumberGenerator.generator.engine = engine;
  return new DiceRoll(text).output;
};
const ROLLERS = [
  ours,
  theirsWith(NumberGenerator.engines.browserCrypto),
  theirsWith(NumberGenerator.engines.nativeMath),
];

/**
 * Parses, rolls and formats each expression afresh, turn about with rpg-dice-roller. Bosun always draws on the
 * system's secure random source. The library runs both on that and on its default, Math.random, which is faster.
 */
export function benchNotation() {
  for (const text of EXPRESSIONS) for (const roll of ROLLERS) perSecond(roll, text);
  const rows = EXPRESSIONS.map((expression) => {
    const rounds = Array.from({ length: ROUNDS }, () => ROLLERS.map((roll) => perSecond(roll, expression)));
    const [bosun = 0, secure = 0, plain = 0] = ROLLERS.map((_, side) => best(rounds.map((round) => round[side] ?? 0)));
    const times = (rate: number) => Number((bosun / rate).toFixed(1));
    return { expression, perSecond: Math.round(bosun), timesSecure: times(secure), timesDefault: times(plain) };
  });
  const worstSecure = Math.min(...rows.map((row) => row.timesSecure));
  const worstDefault = Math.min(...rows.map((row) => row.timesDefault));
  console.log('Dice notation against @dice-roller/rpg-dice-roller, on its secure and its default random source');
  console.table(rows);
  console.log(`Lowest ratios: ${worstSecure} secure, ${worstDefault} default. The target is ${TARGET}.`);
  return { rows, worstSecure, worstDefault };
}
