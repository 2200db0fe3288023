import { bold, code } from '../../core/text.ts';
import type { Topic } from '../../table/game.ts';
import { SKILLS } from './rules.ts';
import { STUFF } from './stuff.ts';

export const topics: readonly Topic[] = [
  {
    name: 'Rules',
    lines: [
      [
        bold('Skills.'),
        ' Share six dice among Talk, Drive, Fight, Heal and Fix. A skill may have none. Stunts are Fight.',
      ],
      [
        bold('Rolls.'),
        " Roll the skill's dice against a target from 2 (super easy) to 6 (super hard). Each die that reaches it is a success, and one is enough.",
      ],
      code('/roll what:Drive target:hard'),
      [
        bold('Attacks.'),
        ' Each Fight success takes one of three Wounds. A miss gives the opponent a shot. There is no initiative.',
      ],
      code('/roll what:Fight vs:Reaver'),
      [bold('Bleeding out.'), ' With no Wounds left you cannot act, and someone else must roll Heal to stabilise you.'],
      [
        bold('Help.'),
        ' Spend your turn to lend the dice of any skill, up to as many as the receiver has in the skill that they roll.',
      ],
      code('/help who:Mal with:Fix for:Drive'),
      [
        bold('The ship.'),
        ' Talk is captain and comms, Drive the helm, Fight the guns, Heal life support and Fix the engine room.',
      ],
      [bold('Stuff.'), ' Each character rolls once on the table of a skill that they have dice in.'],
    ],
  },
  {
    name: 'Stuff',
    lines: SKILLS.flatMap((skill) => [
      bold(`${skill}: ${STUFF[skill].category}`),
      ...STUFF[skill].table.map((entry, index) => `${index + 1} · ${entry}`),
    ]),
  },
  {
    name: 'House rulings',
    lines: [
      "Where the source is silent, these rulings are ours, not the author's.",
      '• The target is 4 (average) unless given, and 3 is easy. A modifier adds or removes dice.',
      '• A skill with no dice cannot be rolled. Characters advance by a GM edit.',
      '• A return shot is at the same target, and does not take a turn. Successes with Talk, Drive or Fix, or with Fight against nobody named, cost Wounds only at a press.',
      '• A fight lists who has not acted, and notes anyone who goes twice.',
      "• The Help cap applies to each helper (setting: help-cap). Lent dice wait for the receiver's next roll of that skill. A helper's new gift replaces their last. Gifts lapse on a rest and when a fight or session ends.",
      '• Any Heal success stabilises. You stay at 0, out of the fight, and bleed again if hit. Death is up to the GM.',
      '• On anyone not bleeding, a successful Heal restores a Wound per success, once until they are next hurt. A rest restores all.',
      '• A ship has three Wounds, is disabled at 0, and is mended with Fix. In a fight, the crew of a disabled ship cannot fire at other ships. Empty stations go to the best free crew member.',
      "• NPCs have any dice and Wounds. A GM's ship rolls one crew rating. Stuff gives no dice, and a GM can give more or take it away.",
    ],
  },
  {
    name: 'Credits',
    lines: [
      [
        'SUBLIGHT is by the author of the blog Remember Dismove: ',
        { label: 'SUBLIGHT Skills', url: 'https://rememberdismove.blogspot.com/2016/02/sublight-skills.html' },
        '.',
      ],
      "The wording here and the house rulings are Bosun's.",
    ],
  },
];
