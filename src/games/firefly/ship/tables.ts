export const ROLL_TWICE = 'Roll twice';

export const CATASTROPHES = [
  'Hull breach',
  'Fire',
  'Computers and sensors',
  'Main engine',
  'Side engine',
  'Life support',
  'Shuttle',
  'Weapon',
  'Something else',
  ROLL_TWICE,
] as const;

export const LOCATIONS = [
  'Cockpit',
  'Crew quarters',
  'Galley',
  'MedBay',
  'Cargo bay',
  'Main engines',
  'Side engine',
  'Passenger quarters',
  'Somewhere hard to reach',
  ROLL_TWICE,
] as const;

export type FaultKind = Exclude<(typeof CATASTROPHES)[number], typeof ROLL_TWICE> | 'Minor fault';

export const FAULT_KINDS: readonly FaultKind[] = [...CATASTROPHES.filter((kind) => kind !== ROLL_TWICE), 'Minor fault'];

export const FAULT_EFFECTS: Readonly<Partial<Record<FaultKind, string>>> = {
  'Computers and sensors': 'no bonus from either',
  'Main engine': 'Speed 0',
  'Side engine': '-2 piloting',
  Shuttle: 'unusable',
  Weapon: 'unusable',
  'Something else': 'the GM makes it up',
};

export const SHIP_COLLISION = 12;

export const OBSTACLES = [
  { damage: SHIP_COLLISION, names: ['Solid', 'steel', 'ship', 'building', 'cliff', 'large asteroid', 'collision'] },
  { damage: 8, names: ['Debris', 'scrap', 'metal', 'small asteroid', 'rock formation'] },
  { damage: 4, names: ['Dust', 'earth', 'sand', 'space dust'] },
] as const;
