import { pick } from '../../core/names.ts';
import { inRange } from '../../core/options.ts';
import type { ShipCard } from '../../core/picture.ts';
import { readStats } from '../../core/stats.ts';
import type { Button, Card, MenuChoice, Row } from '../../core/view.ts';
import { capitalised, count, dotted, signed } from '../../core/words.ts';
import { nameOf, requireGm } from '../../table/crew.ts';
import type { SheetRules } from '../../table/game.ts';
import { upgradeKey } from './building.ts';
import { crewGear, postOf, stockWords, withBonus } from './home.ts';
import { HIGHEST_BONUS } from './rules.ts';
import type { Asset, Home, SailTurn, State } from './state.ts';

const ofKind = ({ assets }: Home, kind: Asset['kind']): Asset[] => assets.filter((asset) => asset.kind === kind);

function status(state: State, home: Home): string[] {
  const [facilities, specialists] = [ofKind(home, 'facility').length, ofKind(home, 'specialist').length];
  return [
    home.form,
    ...(home.npc ? [] : [stockWords(state)]),
    ...(facilities > 0 ? [count(facilities, 'facility', 'facilities')] : []),
    ...(specialists > 0 ? [count(specialists, 'specialist')] : []),
  ];
}

function homeRows(state: State, home: Home): Row[] {
  const args = { ship: home.id };
  const upgrades = [...home.assets, ...(home.npc ? [] : crewGear(state))]
    .filter(({ bonus = 0 }) => bonus < HIGHEST_BONUS)
    .map(
      (thing): MenuChoice => ({
        label: `${thing.name} to ${signed((thing.bonus ?? 0) + 1)}`,
        value: upgradeKey(thing),
        detail: 'kind' in thing ? thing.kind : dotted('gear', thing.holder && nameOf(state, thing.holder)),
      }),
    );
  const moves = ofKind(home, 'specialist').map((specialist) => ({
    label: specialist.name,
    value: specialist.id,
    detail: specialist.travelling ? 'station them at home' : 'take them along',
  }));
  const add = (label: string, kind: string): Button => ({ label, path: 'home plan', args: { ...args, kind } });
  return [
    [add('Build a facility', 'facility'), add('Recruit a specialist', 'specialist'), add('Make gear', 'gear')],
    { path: 'settlement upgrade', args, fills: 'what', placeholder: 'Upgrade, for one resource', choices: upgrades },
    { path: 'settlement move', args, fills: 'what', placeholder: 'Move a specialist', choices: moves },
  ];
}

function card(state: State, home: Home): Card {
  const facilities = ofKind(home, 'facility').map(withBonus);
  const specialists = ofKind(home, 'specialist');
  const role = home.npc ? `The GM's ${home.form}` : `The crew's ${home.form}`;
  const stock = home.npc ? undefined : stockWords(state);
  const picture: ShipCard = {
    kind: 'ship',
    name: home.name,
    subtitle: dotted(role, stock),
    sails: true,
    headings: { stations: 'Specialists', fittings: 'Facilities' },
    gauges: [],
    stations: specialists.map((specialist) => ({ post: capitalised(postOf(specialist)), crew: withBonus(specialist) })),
    damage: [],
    weapons: [],
    fittings: facilities,
    clocks: [],
  };
  return {
    title: dotted(home.name, home.hidden && 'hidden'),
    lines: [
      dotted(role, stock),
      ...(home.assets.length === 0 ? ['Nothing is built yet. Each new thing costs one resource and gives +1.'] : []),
    ],
    sections: [
      { heading: 'Facilities', lines: facilities },
      {
        heading: 'Specialists',
        lines: specialists.map((specialist) => `${withBonus(specialist)} (${postOf(specialist)})`),
      },
    ],
    rows: homeRows(state, home),
    picture: home.form === 'ship' ? picture : undefined,
  };
}

function edit(turn: SailTurn, home: Home, text: string): void {
  requireGm(turn, 'set a bonus without paying for it');
  for (const { name, value } of readStats(text, [], 'Workshop +2')) {
    const asset = pick(name, home.assets, {
      noun: `facility or specialist of ${home.name}`,
      names: (known) => known.name,
      advice: '/settlement resources changes the stock.',
    });
    asset.bonus = inRange(asset.name, value, 1, HIGHEST_BONUS);
  }
}

export const homeRules: SheetRules<State, Home> = {
  status,
  card,
  edit,
  asText: ({ assets }) => assets.map(withBonus).join(', '),
};
