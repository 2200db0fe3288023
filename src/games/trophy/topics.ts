import { bold, type Text } from '../../core/text.ts';
import type { Topic } from '../../table/game.ts';
import { CONDITIONS, EFFECTS, SHIP_DICE, SPENDS, WAYS } from './ship-rules.ts';

const entry = (term: string, words: string): Text => [bold(`${term}.`), ` ${words}`];

export const topics: readonly Topic[] = [
  {
    name: 'Rules',
    lines: [
      entry(
        'Crew',
        'A Job, a Tech Skill (Pilot, Engineering, Mechanic or Heavy) and any other skills. Ruin starts at 1, and at 6 you are lost.',
      ),
      entry(
        'Risk',
        "A light die for a skill or equipment, one for a Devil's Bargain, and a dark die if you risk mind or body. The highest decides: 1-3 fails, 4-5 succeeds with a complication, 6 succeeds. A dark die that is highest or tied, and above your Ruin, adds 1 Ruin. While a light die is highest, you may push: add a dark die and roll again.",
      ),
      entry(
        'Help',
        'One light die for a Risk Roll that has a dark die, before or after it. If it matches a dark die, you take 1 Ruin.',
      ),
      entry(
        'Hunt',
        'One light die, or two with a skill. 6 gives a token; 4-5 a token and something terrible; 2-3 only the terrible; 1 also costs all your tokens. One token buys 1 Cred of loot, and three reach a goal.',
      ),
      entry(
        'Combat on foot',
        'Each fighter rolls a Weak Point, and brings a dark die. The two highest must reach Endurance. Each dark die on your Weak Point is 1 Ruin; a piece of armour cancels all from one roll. To go on, add a dark die. To retreat alone, hand on your Weak Point.',
      ),
      entry(
        'Contest',
        'A light die for a skill and for each Ruin, and any dark dice. Most 6s wins, then 5s, and so on. Each dark 1 costs 1 Ruin.',
      ),
      entry('Ruin', 'One dark die. Above your Ruin, it adds 1.'),
      entry(
        'Without buttons',
        'After a roll, /roll also takes push, armour, mark, retreat, end combat, loot and goal.',
      ),
      'The pages Ship combat and The ship have the rest.',
    ],
  },
  {
    name: 'Ship combat',
    lines: [
      entry(
        'A round',
        'Each of the crew picks one action. When all have, or the GM says go, the actions roll in order, the enemy fires, and unspent ship dice are lost.',
      ),
      entry(
        'Fly, Engineering, Repair',
        'One die, or two with the Tech Skill. Each 4 or 5 earns a ship die, and each 6 earns two. Say where they go with spend, or spend:ask to see them first:',
      ),
      ...WAYS.map((way) => `• ${way} (${SHIP_DICE[SPENDS[way].from]} Die): ${SPENDS[way].name}, ${SPENDS[way].effect}`),
      '• supply (no die): tick a Supply box, +1 die to a repair roll',
      entry(
        'Fire',
        "One die, another for Heavy, any boosts, and a dark die if you risk damage. If the two highest beat the enemy's Endurance, it is crippled or destroyed, as you choose. Otherwise your 6s may wear it down.",
      ),
      entry('Comms', 'A Risk Roll to barter, plead or command.'),
      entry('Help', "One light die for a crewmate's roll."),
      entry(
        'Orders',
        '/player orders keeps your choices from round to round, such as fly, evade or fire, dark, destroy.',
      ),
    ],
  },
  {
    name: 'The ship',
    lines: [
      'A stock ship has one weapon and one armour. A point of armour stops all the Conditions from one roll, and stays marked.',
      ...CONDITIONS.map((condition) => `• ${condition}: ${EFFECTS[condition].effect}`),
      'Dead in the Water also starts the atmosphere clock, or another consequence that the GM names.',
      entry(
        'At the Station',
        '/ship repair mends armour for 1 Cred a point. /ship add builds armour, weapons and Supply boxes, at the prices that the GM sets with /ship price.',
      ),
    ],
  },
  {
    name: 'House rulings',
    lines: [
      "Where the sources are silent, these rulings are ours, not the authors'.",
      "• A Risk Roll with no dice needs a bargain or a dark die. The roller's Ruin is judged on their own dice, not on Help dice. A secret roll takes no Help.",
      '• An NPC in a Contest rolls its Ruin, and a die if it has any skill. A rest clears the marks on personal armour.',
      '• Conditions are marked in their listed order unless the GM names one. Penalties stack, and take light dice first. A pool of 0 or less rolls two dice and keeps the lower.',
      '• The atmosphere clock has 4 segments. It ticks each round and for each further hit. The Fly Away clock has 4 unless the GM says otherwise.',
      '• The usual order is Engineering, Fly, Repair, Fire, Comms. There is one pilot a round, and one shot for each weapon. Boosts reach only actions that have yet to roll.',
      '• Dice with no plan go to the next action that can use them; failing that, Maneuver Dice evade. Repair Dice buy a roll for each Condition, worst first, and the rest are tools.',
      '• Each die of a station roll earns ship dice (setting: station-dice).',
      '• A repair roll and Comms are Risk Rolls that start with one light die. A repair clears its Condition on a 4 or better, and can be pushed only if it failed. After Comms the GM may end the fight or lower Endurance. Either roll can be pushed until the next round rolls.',
      "• A heavy weapon gives Heavy's die, and the two do not stack. Equalling Endurance beats it (setting: endurance). A beaten enemy is crippled until the gunner says destroyed.",
      '• After a miss each 6 is rolled again, and each 4+ lowers Endurance by 1, to no less than 2 (setting: sixes).',
      '• The ship rolls a Weak Point as a fight starts. Each dark die on it threatens a Condition, on a winning shot too. Evasion comes first, and its spare successes last the round. Armour comes next, and can be taken back.',
      '• An enemy fires dark dice at the Weak Point: when the GM says, or if it has guns at the end of every round, with one more die each round.',
      '• In a fight, a Help die that matches a dark die costs the helper 1 Ruin.',
      '• At the Station, clearing a Condition or refilling a Supply box costs 1 Cred.',
    ],
  },
  {
    name: 'Credits',
    lines: [
      [
        'The ship rules come from the Gauntlet forum post ',
        {
          label: 'Space ship combat for Trophy Gold',
          url: 'https://forums.gauntlet-rpg.com/t/space-ship-combat-for-trophy-gold/7926',
        },
        '.',
      ],
      [
        'This game is based on ',
        { label: 'Trophy (trophyrpg.com)', url: 'https://trophyrpg.com' },
        ' by Jesse Ross and Hedgemaze Press, used under ',
        { label: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
        ', with changes.',
      ],
      [
        "Trophy is adapted from Cthulhu Dark with Graham Walmsley's permission. It is also based on ",
        { label: 'Blades in the Dark (bladesinthedark.com)', url: 'https://bladesinthedark.com' },
        ' by John Harper and One Seven Design, used under ',
        { label: 'CC BY 3.0', url: 'https://creativecommons.org/licenses/by/3.0/' },
        '.',
      ],
      "The wording here and the house rulings are Bosun's.",
    ],
  },
];
