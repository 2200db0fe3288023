import { pick } from '../../core/names.ts';
import { inRange } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { readStats } from '../../core/stats.ts';
import { choiceSetting, type Setting, settingValue } from '../../table/settings.ts';
import { DIFFICULTIES, USUAL_SCALE } from './rules.ts';
import { MOST, type State } from './state.ts';

export const criticals = choiceSetting('criticals', 'Whether any test can be critical, or only one that the GM calls', [
  'automatic',
  'called',
]);

export const bonuses = choiceSetting(
  'bonuses',
  'Whether a roll takes one piece of gear, one facility and one specialist, or all that apply',
  ['one-each', 'all'],
);

export const scale: Setting = {
  key: 'scale',
  about: 'The successes that easy, medium and hard tests need',
  values: [USUAL_SCALE.join('/'), '1/3/5', '2/4/6'],
  read(typed) {
    const needed: number[] = [...USUAL_SCALE];
    for (const { name, value } of readStats(typed, DIFFICULTIES, USUAL_SCALE.join('/'))) {
      const difficulty = pick(name, DIFFICULTIES, { noun: 'difficulty', names: (word) => word });
      needed[DIFFICULTIES.indexOf(difficulty)] = inRange(difficulty, value, 1, MOST.target);
    }
    if (needed.some((successes, index) => successes <= (needed[index - 1] ?? 0)))
      refuse(`Easy, medium and hard must each need more than the last, as in ${USUAL_SCALE.join('/')}.`);
    return needed.join('/');
  },
};

export interface Difficulty {
  word: string;
  needed: number;
}

export function difficulties(state: State): Difficulty[] {
  const needed = settingValue(state, scale).split('/');
  return DIFFICULTIES.map((word, index) => ({ word, needed: Number(needed[index]) }));
}

export function targetWords(state: State, target: number): string {
  const word = difficulties(state).find(({ needed }) => needed === target)?.word;
  return word ? `target ${target} (${word})` : `target ${target}`;
}
