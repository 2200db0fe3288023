import { code } from '../../core/text.ts';
import type { Topic } from '../game.ts';

const EXAMPLES = {
  '2d6+1': 'dice and sums, with + - * / and brackets. Division rounds down',
  'd%': 'a d100',
  '4dF': 'Fate dice',
  '4d6kh3': 'keep the highest 3. Also kl, dh and dl',
  '4d6r1': 'reroll 1s until clear; ro1 rerolls once',
  '8d6!': 'each 6 adds a die; !! adds to the same die',
  '5d6>=4': 'count the dice of 4 or more',
  '1d20+5>=15': 'test the total',
  '6x4d6kh3': 'roll it six times',
  '1d20; 2d6': 'several rolls',
  '2d6 fix the engine': 'words are a label',
};

export const notationTopic: Topic = {
  name: 'Dice notation',
  lines: [
    '/roll and /odds take dice anywhere, even in a DM. As you type, the suggestion shows how they are being read.',
    ...Object.entries(EXAMPLES).map(([dice, meaning]) => [code(dice), `: ${meaning}`]),
    'In a campaign, /macro save keeps a roll under a name.',
  ],
};
