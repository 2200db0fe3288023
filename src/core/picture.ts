/** What to draw, as data. Every fact in a picture must also stand in the text beside it. */
export type Picture = Chart | ShipCard;

export interface Chart {
  kind: 'chart';
  title: string;
  /** What the labels measure, such as `successes`. */
  axis: string;
  /** `chance` runs from 0 to 1. Marked bars are the outcomes that pass. */
  bars: { label: string; chance: number; marked?: boolean }[];
}

export interface Gauge {
  label: string;
  current: number;
  most: number;
}

export interface ShipCard {
  kind: 'ship';
  name: string;
  subtitle: string;
  /** Drawn as a sailing ship, which takes no marks of damage, in place of a spacecraft. */
  sails?: boolean;
  /** The game's own words for these lists. */
  headings?: Record<'stations' | 'fittings', string>;
  /** Hull, armour and the like. */
  gauges: Gauge[];
  stations: { post: string; crew: string | null }[];
  /** Conditions or faults. `section` places the mark on the hull; `place` names it in words. */
  damage: { label: string; place?: string; section: 'bow' | 'midships' | 'stern' | 'wings' }[];
  weapons: string[];
  /** Upgrades, qualities or facilities. */
  fittings: string[];
  clocks: Gauge[];
}
