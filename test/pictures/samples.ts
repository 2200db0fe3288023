import type { Chart, ShipCard } from '../../src/core/picture.ts';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { summarise } from '../../src/dice/odds/summary.ts';

export const chartOf = (text: string) => summarise(parseNotation(text))[0]?.chart as Chart;

export const SHIP: ShipCard = {
  kind: 'ship',
  name: 'Kestrel',
  subtitle: 'Light freighter · Points 12/21',
  gauges: [
    { label: 'Hull', current: 34, most: 50 },
    { label: 'Armour', current: 2, most: 3 },
  ],
  stations: [
    { post: 'Pilot', crew: 'Zoë' },
    { post: 'Gunner', crew: null },
  ],
  damage: [
    { label: 'Coolant leak', place: 'Engines', section: 'stern' },
    { label: 'Blinded', place: 'Sensors', section: 'bow' },
  ],
  weapons: ['Railgun', 'Torpedoes ×2'],
  fittings: ['Smuggling hold'],
  clocks: [{ label: 'Patrol arrives', current: 4, most: 6 }],
};

export const NAMES = [
  ...['宇宙戦艦ヤマト', '流浪地球号 飛龍號', '은하수호', 'سفينة الصحراء', 'ספינת חלל', 'अंतरिक्ष यान', 'ยานอวกาศ'],
  ...['🚀 👩‍🚀 🇬🇧 🏴‍☠️', 'Ἀργώ', 'Восток', 'Nguyễn Thị'],
];

export const CROWDED: ShipCard = {
  ...SHIP,
  name: 'The Unreasonably Long and Frankly Boastful Voyage of Admiral Wolfeschlegelsteinhausen the Third',
  subtitle: `${'W'.repeat(30)} Z̸̢̛̖̗̘̙̜̝̞̟a̷̡̛̖̗̘̙̜lgo \u{10fffd}\u{10fffd}`,
  gauges: [
    ...SHIP.gauges,
    { label: 'Structural integrity field', current: -5, most: 1000 },
    { label: 'None', current: 0, most: 0 },
  ],
  stations: NAMES.slice(0, 8).map((crew, index) => ({ post: `Station ${index + 1}`, crew })),
  damage: Array.from({ length: 13 }, (_, index) => ({
    label: index % 3 ? 'Fire' : 'Catastrophic decompression of the lower forward cargo bay',
    section: (['bow', 'midships', 'stern', 'wings'] as const)[index % 4] ?? 'bow',
  })),
  weapons: [...NAMES.slice(8), '𓀀𓀁\u{10fffd}'],
  clocks: [...SHIP.clocks, { label: 'The reactor goes critical at last', current: 30, most: 100 }],
};
