import type { Gauge, ShipCard } from '../../../core/picture.ts';
import type { Card, Row } from '../../../core/view.ts';
import { dotted, list } from '../../../core/words.ts';
import { crewOf } from '../../../table/crew.ts';
import type { SheetRules } from '../../../table/game.ts';
import { amountHeld } from '../../../table/items/state.ts';
import { BOARD } from '../../../table/rounds.ts';
import { moveOf } from '../fight/roster.ts';
import { atmosphereTrack, conditionWords, consequenceButton, enemyStatus } from '../hull.ts';
import { type Boxes, isLost, unmarked } from '../rules.ts';
import { ATMOSPHERE_SEGMENTS, type Condition, enduranceLeft, REPAIR_COST, TECH_FOR } from '../ship-rules.ts';
import { CRED, type Enemy, isEnemy, PROJECTS, type Ship, type State } from '../state.ts';
import { boxTrack } from '../words.ts';
import { asText, edit } from './ship-edit.ts';

export const POSTS = ['Fly', 'Fire', 'Engineering', 'Repair', 'Comms'] as const;

const SECTIONS: Readonly<Record<Condition, ShipCard['damage'][number]['section']>> = {
  'Scratches and Dents': 'wings',
  'Engines hit': 'stern',
  'Targeting malfunction': 'bow',
  'Drive damaged': 'stern',
  'Systems damaged': 'midships',
  'Dead in the Water': 'midships',
};

export function stockShip(): Omit<Ship, 'id' | 'name' | 'npc' | 'hidden'> {
  const weapons = [{ name: 'Main gun', heavy: false }];
  return { conditions: [], armour: { most: 1, marked: 0 }, supply: { most: 0, marked: 0 }, weapons };
}

export function shipStatus(ship: Readonly<Ship>): string[] {
  if (isEnemy(ship)) return [enemyStatus(ship)];
  const { armour, supply, conditions, atmosphere, consequence } = ship;
  return [
    dotted(
      boxTrack('Armour', armour),
      supply.most > 0 && boxTrack('Supply', supply),
      `Conditions ${conditions.length}/6`,
    ),
    ...conditions.map(conditionWords),
    ...(atmosphere === undefined ? [] : [atmosphereTrack(atmosphere)]),
    ...(consequence ? [`Consequence: ${consequence.text}`] : []),
  ];
}

/** A post goes to whoever picked it this round, else to whoever has orders for it, else to its Tech Skill. */
function stationsOf(state: State): ShipCard['stations'] {
  const crew = crewOf(state).filter((character) => !isLost(character));
  return POSTS.map((post) => {
    const hands = crew.filter(({ id, orders, tech }) => {
      const action = (state.fight && moveOf(state.fight, id)?.action) ?? orders?.action;
      return action ? action === post : tech.some((skill) => skill === TECH_FOR[post]);
    });
    return { post, crew: list(hands.map(({ name }) => name)) || null };
  });
}

const gauge = (label: string, boxes: Boxes): Gauge => ({ label, current: unmarked(boxes), most: boxes.most });

function stationRows(state: State, ship: Ship): Row[] {
  const args = { ship: ship.id };
  const broken = [
    ...ship.conditions,
    ...(ship.armour.marked > 0 ? ['Armour'] : []),
    ...(ship.supply.marked > 0 ? ['Supply'] : []),
  ];
  const repairs = [
    ...broken.map((value) => ({ label: value, value, detail: `${REPAIR_COST} ${CRED}` })),
    ...(broken.length > 0 ? [{ label: 'Everything', value: 'all' }] : []),
  ];
  const projects = PROJECTS.map((value) => {
    const price = state.prices[value];
    return { label: value, value, detail: price === undefined ? 'the GM has not priced it' : `${price} ${CRED}` };
  });
  return [
    { path: 'ship repair', args, fills: 'what', placeholder: 'Repair at the Station', choices: repairs },
    { path: 'ship add', args, fills: 'what', placeholder: 'Station project', choices: projects },
    {
      path: 'ship station',
      args,
      fills: 'what',
      placeholder: 'Take a station',
      choices: POSTS.map((value) => ({ label: value, value })),
    },
  ];
}

function enemyCard(enemy: Enemy): Card {
  const { id, name, foe, hidden } = enemy;
  const gauges = [{ label: 'Endurance', current: enduranceLeft(foe), most: foe.endurance }];
  const weapons = foe.guns > 0 ? [`Guns ${foe.guns}`] : [];
  return {
    title: dotted(name, "the GM's ship", hidden && 'hidden'),
    lines: shipStatus(enemy),
    rows: [
      [
        { label: 'Fight it', path: 'fight start', args: { enemy: id } },
        { label: 'GM: lower Endurance', path: 'wound', args: { who: id } },
      ],
    ],
    picture: {
      kind: 'ship',
      name,
      subtitle: dotted("The GM's ship", foe.fate),
      gauges,
      stations: [],
      damage: [],
      weapons,
      fittings: [],
      clocks: [],
    },
  };
}

function card(state: State, ship: Ship): Card {
  if (isEnemy(ship)) return enemyCard(ship);
  const { id, name, armour, supply, atmosphere } = ship;
  const fight = state.fight?.ship === id ? state.fight : undefined;
  const stations = stationsOf(state);
  const weapons = ship.weapons.map((weapon) => weapon.name + (weapon.heavy ? ' (heavy)' : ''));
  const clocks: Gauge[] = [
    ...(atmosphere === undefined ? [] : [{ label: 'Atmosphere', current: atmosphere, most: ATMOSPHERE_SEGMENTS }]),
    ...(fight ? [{ label: 'Fly Away', current: fight.flyAway.marked, most: fight.flyAway.most }] : []),
  ];
  return {
    title: name,
    lines: [
      ...shipStatus(ship),
      ...(fight ? [`Weak Point ${fight.weakPoint} · Fly Away ${fight.flyAway.marked}/${fight.flyAway.most}`] : []),
      `${CRED} ${amountHeld(state, null, CRED)}`,
    ],
    sections: [
      { heading: 'Stations', lines: stations.map(({ post, crew }) => `${post}: ${crew ?? 'empty'}`) },
      { heading: 'Weapons', lines: weapons },
    ],
    rows: [
      [
        fight ? BOARD : { label: 'Start a fight', path: 'fight start', args: { ship: id } },
        { label: 'Take a hit', path: 'ship damage', args: { ship: id } },
        ...(atmosphere === undefined ? [] : [consequenceButton(ship)]),
      ],
      ...(fight ? [] : stationRows(state, ship)),
    ],
    picture: {
      kind: 'ship',
      name,
      subtitle: "The crew's ship",
      gauges: [gauge('Armour', armour), ...(supply.most > 0 ? [gauge('Supply', supply)] : [])],
      stations,
      damage: ship.conditions.map((label) => ({ label, section: SECTIONS[label] })),
      weapons,
      fittings: [],
      clocks,
    },
  };
}

export const shipRules: SheetRules<State, Ship> = { status: (_state, ship) => shipStatus(ship), card, edit, asText };
