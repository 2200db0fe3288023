import type { ShipCard } from '../../../core/picture.ts';
import type { Button, Card, Menu, Row } from '../../../core/view.ts';
import { count, dotted, signed } from '../../../core/words.ts';
import { nameOf } from '../../../table/crew.ts';
import type { SheetRules } from '../../../table/game.ts';
import { handsAboard, pilotOf } from '../crew/aboard.ts';
import { lifeWords, testButtons } from '../harm.ts';
import { ACTION_NAMES, ACTIONS } from '../rolls/actions.ts';
import { isEquippedFor } from '../rolls/attempt.ts';
import { DRAMA_USES, type Fault, POSTS, type Ship, type State } from '../state.ts';
import { USE_WORDS } from '../votes.ts';
import { builtIn, launcherOf, type Quality, WEAPON_NAMES, WEAPONS, type WeaponName, weaponDice } from './catalogue.ts';
import { describeFault } from './catastrophe.ts';
import { editShip, shipAsText } from './edit.ts';
import {
  budgetOf,
  dramaOf,
  faultName,
  fullDrama,
  fullHull,
  hullOf,
  pointsFromDrawbacks,
  pointsSpent,
  weaponKinds,
  wearOf,
} from './numbers.ts';
import { priceList } from './shipyard.ts';
import { attributeWords, fittedSections, fittedTo, fittingsOf, shipDramaTrack, sumLines } from './summary.ts';

export const qualityDetail = ({ cost, effect }: Quality): string =>
  `${cost < 0 ? `gives ${-cost}` : `costs ${cost}`}: ${effect}`;
export const weaponDetail = (name: WeaponName): string =>
  `${count(WEAPONS[name].levels, 'Weapons level')}: damage ${weaponDice(name)}`;

function sectionOf({ kind, part = '' }: Fault): ShipCard['damage'][number]['section'] {
  const place = `${kind} ${part}`;
  if (/Cockpit|Computers/.test(place)) return 'bow';
  if (/Main engine/.test(place)) return 'stern';
  return /Side engine|Shuttle|Weapon/.test(place) ? 'wings' : 'midships';
}

function stationsOf(state: State, ship: Ship): ShipCard['stations'] {
  if (ship.npc) return [];
  const posted = POSTS.flatMap((post) =>
    ship.stations
      .filter((station) => station.post === post)
      .map(({ character }) => ({ post, crew: nameOf(state, character) })),
  );
  const pilot = pilotOf(state, ship);
  const idle = handsAboard(state, ship).filter(
    ({ id }) => id !== pilot?.id && !ship.stations.some(({ character }) => character === id),
  );
  return [
    ...(posted[0]?.post === 'Pilot' ? [] : [{ post: 'Pilot', crew: pilot?.name ?? null }]),
    ...posted,
    ...(idle.length > 0 ? [{ post: 'Aboard', crew: idle.map(({ name }) => name).join(', ') }] : []),
  ];
}

function pictureOf(state: State, ship: Ship): ShipCard {
  return {
    kind: 'ship',
    name: ship.name,
    subtitle: ship.destroyed ? 'Destroyed' : attributeWords(ship),
    gauges: [
      { label: 'Life Points', current: hullOf(ship), most: fullHull(ship) },
      { label: 'Drama Points', current: dramaOf(ship), most: Math.max(dramaOf(ship), fullDrama(ship)) },
    ],
    stations: stationsOf(state, ship),
    damage: ship.faults.map((fault) => ({ label: fault.kind, place: fault.part, section: sectionOf(fault) })),
    ...fittedTo(ship),
    clocks: [],
  };
}

/** The menus that build a ship. */
export function shipyardRows(state: State, ship: Ship, last: readonly Button[]): Row[] {
  const args = { ship: ship.id };
  const menu = (path: string, placeholder: string, items: [name: string, detail?: string][]): Menu => ({
    path,
    args,
    fills: 'what',
    placeholder,
    choices: items.map(([name, detail]) => ({ label: name, value: name, detail })),
  });
  const sold = priceList(state).filter(({ name }) => !launcherOf(name));
  const entry = (quality: Quality): [string, string] => [quality.name, qualityDetail(quality)];
  const isStock = ({ name, cost }: Quality): boolean => cost >= 0 && builtIn(name) !== undefined;
  const fitted = [...weaponKinds(ship), ...fittingsOf(ship).map(({ name }) => name)];
  return [
    menu('ship add', 'Add a quality', sold.filter(isStock).map(entry)),
    menu(
      'ship add',
      'Add a weapon',
      WEAPON_NAMES.map((name) => [name, weaponDetail(name)]),
    ),
    menu('ship add', "Add a drawback, or one of the GM's own", sold.filter((quality) => !isStock(quality)).map(entry)),
    menu(
      'ship remove',
      'Remove something',
      fitted.map((name) => [name]),
    ),
    [...fundingButtons(ship), ...last],
  ];
}

function fundingButtons(ship: Ship): Button[] {
  const args = { ship: ship.id };
  const approve: Button = { label: 'GM: approve', path: 'ship approve', args, tone: 'success' };
  return [
    ...(ship.npc ? [] : [{ label: 'Invest', path: 'ship stake', args }]),
    ...(ship.approved || pointsSpent(ship) > budgetOf(ship) ? [] : [approve]),
  ];
}

function rowsOf(ship: Ship): Row[] {
  const args = { ship: ship.id };
  const plain = (value: string): { label: string; value: string } => ({ label: value, value });
  const actions = ACTION_NAMES.filter((name) => isEquippedFor(name, ship));
  const repairs: Button[] = [
    { label: 'Repair', path: 'ship repair', args },
    { label: 'Repair in port', path: 'ship repair', args: { ...args, what: 'port' } },
  ];
  return [
    [
      { label: 'Shipyard', path: 'ship yard', args, tone: 'primary' },
      ...fundingButtons(ship),
      ...(ship.damage > 0 || ship.faults.length > 0 ? repairs : []),
    ],
    testButtons(ship),
    {
      path: 'roll',
      args: ship.npc ? { as: ship.id } : { with: ship.id },
      fills: 'what',
      placeholder: 'Take a shipboard action',
      choices: actions.map((name) => ({ ...plain(name), detail: ACTIONS[name].traits?.join(' + ') })),
    },
    ship.npc
      ? []
      : { path: 'ship station', args, fills: 'what', placeholder: 'Take a station', choices: POSTS.map(plain) },
    {
      path: 'ship drama',
      args,
      fills: 'use',
      placeholder: "Spend one of the ship's Drama Points",
      choices: DRAMA_USES.map((use) => ({ label: USE_WORDS[use], value: use })),
    },
  ];
}

function shipCard(state: State, ship: Ship): Card {
  const drawbacks = pointsFromDrawbacks(ship);
  const shares = [
    ...ship.shares.map(({ character, points }) => `${nameOf(state, character)} ${points}`),
    ship.granted > 0 && `granted ${ship.granted}`,
    drawbacks > 0 && `drawbacks ${drawbacks}`,
  ].filter(Boolean);
  const picture = pictureOf(state, ship);
  return {
    title: dotted(ship.name, ship.npc && "the GM's ship", ship.hidden && 'hidden'),
    lines: [
      ...sumLines(ship),
      dotted(shipDramaTrack(ship), `Wear and Tear ${signed(wearOf(ship))}`, ship.npc && `Crew ${ship.crew}`),
      ...ship.boosts.map((boost) => `Ready: ${USE_WORDS[boost]}`),
    ],
    sections: [
      { heading: 'Faults', lines: ship.faults.map(describeFault) },
      ...fittedSections(picture),
      { heading: 'Stations', lines: picture.stations.map(({ post, crew }) => `${post}: ${crew ?? 'empty'}`) },
      { heading: 'Shares and other points', lines: shares.length > 0 ? [shares.join(', ')] : [] },
    ],
    rows: ship.destroyed ? [] : rowsOf(ship),
    picture,
  };
}

const status = (_state: State, ship: Ship): string[] => [
  lifeWords(ship),
  shipDramaTrack(ship),
  ...ship.faults.map(faultName),
  ...(ship.testsOwed > 0 ? ['owes a destruction test'] : []),
  ...(ship.approved ? [] : ['not approved']),
];

export const shipRules: SheetRules<State, Ship> = { status, card: shipCard, edit: editShip, asText: shipAsText };
