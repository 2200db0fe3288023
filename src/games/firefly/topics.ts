import { bold, type Text } from '../../core/text.ts';
import { dotted, signed } from '../../core/words.ts';
import type { Topic } from '../../table/game.ts';
import { ACTION_NAMES, ACTIONS, type Aid } from './rolls/actions.ts';
import { launcherOf, PRESETS, QUALITIES, WEAPON_NAMES, WEAPONS } from './ship/catalogue.ts';
import { qualityDetail, weaponDetail } from './ship/sheet.ts';
import { CATASTROPHES, LOCATIONS } from './ship/tables.ts';

const entry = (heading: string, words: string): Text => [bold(`${heading}.`), ` ${words}`];
const numbered = (table: readonly string[]): string =>
  table.map((result, index) => `${index + 1} ${result}`).join(', ');

const AID_WORDS: Readonly<Record<Aid, string>> = {
  piloting: 'piloting',
  speed: 'Speed',
  sensors: 'Sensors',
  computers: 'Computers',
  medbay: 'MedBay',
  damageControl: 'Damage Control',
  clutter: 'Clutter',
  hiding: 'Secret Compartments',
};

const actionLines = ACTION_NAMES.flatMap((name): Text[] => {
  const { traits, aids = [] } = ACTIONS[name];
  return traits ? [entry(name, [...traits, ...aids.map((aid) => `the ship's ${AID_WORDS[aid]}`)].join(' + '))] : [];
});

export const topics: readonly Topic[] = [
  {
    name: 'Rules',
    lines: [
      entry(
        'Rolls',
        'd10 + attribute + skill + modifiers; 9 succeeds. With no skill, roll one attribute, two, or one doubled.',
      ),
      entry(
        'Success levels',
        '9 gives 1, 11 gives 2, 13 gives 3, 15 gives 4, 17 gives 5, 21 gives 6, and each 3 more gives another.',
      ),
      entry('Opposed rolls', 'The higher total wins, and the defender wins ties. Below 9, nobody does.'),
      entry(
        'Crew',
        '15 points for six attributes of 1 to 6, and 20 for skills. A level costs 1 up to 5, then 3. 15 Quality Points, and up to 10 more from drawbacks.',
      ),
      entry(
        'Life Points',
        '10 + 4 × (Strength + Constitution) + 3 per Hard to Kill. Rolls take -2 at 10 or less, and -4 below 5. At 0, test to stay conscious; at -10, to live.',
      ),
      entry(
        'Drama Points',
        'Each of your 10 gives +10 to a roll or to damage, heals half your damage, or buys a plot twist. They do not refresh.',
      ),
      entry(
        'The ship',
        'Its shell costs 8 points, with Structure, Size, Maneuvrability and Speed at 2. Each Size holds 10 spaces. Piloting is Maneuvrability - Size, and acceleration Speed / Size.',
      ),
      entry("The ship's Drama Points", 'It has 5, spent for its own good when over half the shares agree.'),
      'More pages: Shipyard, Shipboard actions, Ship combat and House rulings.',
    ],
  },
  {
    name: 'Shipyard',
    lines: [
      '/ship create, then /ship invest your Quality Points, /ship add what you want, and ask the GM to /ship approve.',
      'The names and costs are ours, except the names Hard to Kill, MedBay, the shields and the tractor beam, and the cost of Hard to Kill. A GM changes costs with /ship price.',
      ...QUALITIES.filter(({ name }) => !launcherOf(name)).map((quality) =>
        entry(quality.name, qualityDetail(quality)),
      ),
      ...WEAPON_NAMES.map((name) => {
        const { toHit, spare } = WEAPONS[name];
        return entry(
          name,
          dotted(weaponDetail(name), toHit !== undefined && `${signed(toHit)} to hit`, spare && 'spares cost 1'),
        );
      }),
      entry(
        'Presets',
        `${PRESETS.map(({ name, points }) => `${name} (${points} points)`).join(', ')}. Their names are ours.`,
      ),
    ],
  },
  {
    name: 'Shipboard actions',
    lines: [
      "Roll any of these by name. The rolls for Pilot, Evade, Aim and Shields are the author's; the rest are ours.",
      ...actionLines,
      entry('Autopilot', '2 × its level + piloting'),
      entry('Wear check', 'Wear and Tear + the best Fixit aboard, or a minor fault'),
      entry('Travel', '/ship travel scales a time at Speed 2 by 2 / Speed'),
    ],
  },
  {
    name: 'Ship combat',
    lines: [
      entry(
        'A round',
        "Each of the crew declares one action, and the pilot may also fire at -2. Evasion, shields and aim roll first; then ships fire in order of d10 + the pilot's Dexterity.",
      ),
      entry(
        'A shot',
        'It hits on 9 or more, and above the evasion. Damage is base + bonus × success levels - Structure - shields.',
      ),
      entry(
        'Shields',
        'Passive ones soak 4 a level. Active ones soak 4 × (level + success levels), and need an operator who does nothing else.',
      ),
      entry('Tractor beam', 'A hit holds a ship whose Maneuvrability or Speed is within its level.'),
      entry('Collisions', '12 for something solid, 8 for debris and 4 for dust, times a speed that the GM gives.'),
      entry(
        'Life Points',
        'Manoeuvres take -2 at 10 or less, and -4 at 5 or less. At 0, each hit is a catastrophe. At -10, each also tests Structure + Fixit + Hard to Kill, or the ship is destroyed.',
      ),
      entry('Catastrophes', numbered(CATASTROPHES)),
      entry('Where a breach or fire is', numbered(LOCATIONS)),
    ],
  },
  {
    name: 'House rulings',
    lines: [
      "These are Bosun's, where the source is silent or our copy has lost its headings.",
      entry('Names and costs', 'Most qualities, all presets and most shipboard actions are named and priced by us.'),
      entry('Attributes', 'The sixth level costs 3, as it does for a skill.'),
      entry(
        'Shares',
        'One Quality Point is one ship point. With no shares, each of the crew has one vote. The GM can settle a vote.',
      ),
      entry(
        'Spaces',
        'Drawbacks, negative levels and spare torpedoes take none. Compact changes neither spaces nor Life Points.',
      ),
      entry('Torpedoes', "A launcher's levels include one. Spares cost 1 each, and each is spent, hit or miss."),
      entry(
        'Skills',
        'A skill named alone rolls with its usual attribute, and one of your own with Intelligence. An opponent rolls the same.',
      ),
      entry(
        'Mending',
        'Repair clears a fault or restores 1 Life Point a success level, as Treat does for a person. A port or a rest restores all.',
      ),
      entry(
        'Aiming and evading',
        'Aims do not stack: a shot takes the best, and uses them all up. One evasion stands against every shot of the round. An autopilot evades when nobody takes the helm.',
      ),
      entry(
        "The GM's ships",
        'One crew rating stands for every roll. They fire at -2 in a round in which they also take the helm.',
      ),
      entry(
        'Ramming and fleeing',
        'A ram is a piloting roll that hurts both ships. Fleeing comes after the shooting, against the best pursuer. A held ship can do neither, nor evade.',
      ),
      entry(
        'Faults',
        'Each lasts until repaired. Main engine: Speed 0. Side engine: -2 piloting. Computers and sensors: no bonus. A weapon or shuttle is unusable.',
      ),
      entry(
        'Destruction',
        "The crew's test waits for a press, so that a Drama Point can come first, but no longer than the next round.",
      ),
      entry('Wear', 'A Knackered ship makes a wear check each game session. Upkeep and neglect shift the rating.'),
    ],
  },
  {
    name: 'Credits',
    lines: [
      'The ship rules are from Firefly Unisystem, a fan game published at chumley.co.uk/ff, which builds on the Cinematic Unisystem of Eden Studios.',
      'Bosun is not affiliated with Eden Studios or the owners of Firefly.',
    ],
  },
];
