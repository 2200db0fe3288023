import { bold } from '../../core/text.ts';
import type { Topic } from '../../table/game.ts';
import { LISTED_SKILLS, STATS } from './rules.ts';

const paragraphs = (rules: Readonly<Record<string, string>>): Topic['lines'] =>
  Object.entries(rules).map(([heading, rule]) => [bold(`${heading}.`), ` ${rule}`]);

export const topics: readonly Topic[] = [
  {
    name: 'Rules',
    lines: paragraphs({
      Characters:
        'Share 14 points among Suave, Athleticism, Intellect and Luck, and 18 among six skills. Nothing goes above 6. Each stat has one specialty: a narrower skill with two more dice. Add traits, an outfit, flavour items, and gear at +1, +2 and +3.',
      Tests:
        'Roll a stat and a skill together. Bonuses add dice and maluses remove them. Each 4, 5 or 6 is a success. Easy needs 1, medium 3 and hard 9; a trivial task needs no roll.',
      Criticals: 'In a critical event, 6s and 1s bring something unusually good or bad, which you tell together.',
      Luck: 'After a failure you can roll the whole pool again, as often in a game session as you have Luck.',
      Teamwork:
        'Each rolls their own pool with /help, and the successes are added. It can also fend off what a failure brings.',
      Complications: 'They take 1, 2 or 3 dice from a stat or skill until a rest. There are no hit points.',
      Struggles:
        'Players act in any order, then the NPCs. The side with more successes wins, and the other takes a setback. Here alone, taking a complication buys a reroll.',
      Home: 'A settlement or a ship holds facilities and specialists. They and new gear start at +1, and each upgrade costs one resource, up to +3. Their dice work in the field too.',
      Progress:
        'When a game session ends, the GM awards stat and skill points. Spend them, or trade them for goods and services.',
    }),
  },
  {
    name: 'Skills',
    lines: [
      ...STATS.filter((stat) => LISTED_SKILLS[stat].length > 0).map((stat) => [
        bold(`${stat}:`),
        ` ${LISTED_SKILLS[stat].join(', ')}`,
      ]),
      'Suave is for people, Athleticism for the body and Intellect for technical work. Invent a skill by giving its stat: robot repair (intellect).',
      'A specialty should be narrower than a skill, but wide enough to come up often.',
    ],
  },
  {
    name: 'Struggles',
    lines: [
      '1. /struggle start names the goal and the opponents.',
      '2. Each player uses /roll, or presses Make my move. The first roll of each exchange counts, and can be taken back out.',
      '3. The GM rolls the NPCs with /struggle npc, first if the Struggle was started that way.',
      '4. Until it closes, anyone can reroll their latest roll, for Luck or for a complication.',
      '5. The GM closes it with /struggle end, and is offered a setback for each loser. A tie plays another exchange.',
      'Going away? /player orders takes a skill and what you roll it with, and /player away has it rolled for you.',
    ],
  },
  {
    name: 'House rulings',
    lines: [
      "Where the source is silent, these rulings are ours, not the author's.",
      '• Stats are at least 1, and Luck at least 0. Unspent points are kept. A specialty is extra to the six skills, starts at rank 0 and is raised with skill points.',
      '• With no fitting skill, roll the stat alone. The GM may pair a skill with another stat.',
      '• A passed test is critical with two or more 6s that outnumber its 4s and 5s together, and its 1s. A failed one is critical with two or more 1s that outnumber its 2s and 3s together, and its 6s. On a roll that the GM marks, 6s are weighed against 1s (setting: criticals). No number changes.',
      '• One piece of gear, one facility and one specialist count on a roll (setting: bonuses).',
      "• A roll with no target can be rerolled too. Only a character's latest roll can be, and the new result stands.",
      '• Any number may join a test, once each, over days. Help can also be rolled first.',
      '• Complications add up. One on a stat affects all of its rolls, and one on Luck cuts rerolls. One that buys a reroll is -1 on what was rolled, is felt at once, and works once for each roll.',
      "• A Struggle is one exchange unless the GM sets more. Failures are shown, not subtracted. A tie plays another, or is a stalemate. Players' characters can be on both sides. Rerolls stay open until it closes.",
      '• New gear, facilities and specialists cost one resource, and gear also stops at +3. Skill points can buy a new skill.',
    ],
  },
  {
    name: 'Credits',
    lines: [
      ['Sail is by sunderedcycle: ', { label: 'Sail Rules revised', url: 'https://pastebin.com/S7R2EiCQ' }, '.'],
      "The wording here and the house rulings are Bosun's.",
    ],
  },
];
