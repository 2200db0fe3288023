import { expect, it } from 'vitest';
import { Refusal } from '../../../src/core/refusal.ts';
import { pointersIn } from '../../../src/core/sheets.ts';
import type { Press, View } from '../../../src/core/view.ts';
import { trophy } from '../../../src/games/trophy/index.ts';
import type { State } from '../../../src/games/trophy/state.ts';
import { PureTable, pressesOf } from '../../support/pure.ts';

const CREW = { ann: 'pilot', bob: 'heavy', cy: 'engineering', di: 'mechanic' };
const FIGHTS = 1000;
const MOST_STEPS = 2000;

const table = new PureTable<State>(trophy, 4);
const anyOf = <Item>(items: readonly Item[]) => items[table.random(items.length)] as Item;
for (const [user, stats] of Object.entries(CREW)) table.run(user, 'character create', { name: user, stats });
table.run('ann', 'ship create', { name: 'Magpie' });
table.run('gm', 'ship add', { what: 'heavy weapon' });
table.run('gm', 'ship add', { what: 'supply', level: 2 });
const docked = table.state;

/** Things that happen to a fight from outside the turn order. */
const UPSETS: [string, string, Press['args']][] = [
  ['gm', 'fight go', {}],
  ['gm', 'fight enemy', { dark: 3 }],
  ['gm', 'fight skip', { who: 'ann' }],
  ['gm', 'fight remove', { enemy: 'cy' }],
  ['gm', 'fight add', { enemy: 'cy' }],
  ['gm', 'wound', { who: 'di', amount: 5 }],
  ['gm', 'character retire', { name: 'bob' }],
  ['gm', 'ship edit', { ship: 'Corsair', set: 'scrap' }],
  ['ann', 'player away', {}],
  ['ann', 'player orders', { set: 'fly, ask' }],
  ['bob', 'fight order', { who: 'Fire, di' }],
  ['di', 'fight act', { action: 'help', vs: 'bob' }],
];

/** Someone whom the fight says it waits for presses what the board offers, until one press is legal. */
function play(board: View): View {
  const [wait] = trophy.waiting(table.state);
  const user = wait?.characters.length ? (table.state.characters[anyOf(wait.characters)]?.owner as string) : 'gm';
  expect(user !== 'gm' || wait?.gm).toBe(true);
  const offered = pressesOf(board).filter(({ path }) => (user === 'gm' ? path === 'fight end' : path === 'fight act'));
  const presses = offered.filter(({ args }) => args?.action !== 'Help' && args?.action !== 'withdraw');
  // Fire is weighted, as at a real table, so that fights end.
  const shot = presses.find(({ args }) => args?.action === 'Fire');
  const first = shot && table.random(2) === 0 ? presses.indexOf(shot) : table.random(presses.length);
  for (const { path, args } of [...presses.slice(first), ...presses.slice(0, first)]) {
    const view = table.attempt(user, path, args);
    if (!(view instanceof Refusal)) return view;
  }
  throw new Error(`${user} is awaited but has no legal move in ${JSON.stringify(table.state.fight)}`);
}

it('never finds a state in which nobody can act, in 1,000 fights of random legal choices', () => {
  const endings = new Set<string>();
  for (let fight = 0; fight < FIGHTS; fight++) {
    table.state = docked;
    if (fight % 3 === 0) table.run('gm', 'wound', { who: 'Magpie', amount: 1 + table.random(6) });
    const enemy = anyOf(['Corsair', 'Corsair', 'Corsair, Wasp']);
    let view = table.run('gm', 'fight start', {
      enemy,
      endurance: 4 + table.random(6),
      guns: table.random(3),
      escape: 2,
      hidden: fight % 5 === 0,
    });
    for (let step = 0; table.state.fight; step++) {
      if (step > MOST_STEPS) throw new Error(`Fight ${fight} does not end.`);
      if (table.random(15) === 0) table.attempt(...anyOf(UPSETS));
      else if (table.state.ships[table.state.fight.ship]?.atmosphere === 4) view = table.run('gm', 'fight end');
      else {
        view = play(view);
        continue;
      }
      if (table.state.fight) view = table.run('ann', 'fight show');
    }
    endings.add(/The fight is over: (.*)\./.exec(view.log ?? '')?.[1] ?? '');
    const { characters, ships } = table.state;
    for (const id of pointersIn({ ...table.state, characters: undefined, ships: undefined }))
      expect(characters[id] ?? ships[id]).toBeDefined();
  }
  expect([...endings]).toEqual(
    expect.arrayContaining(['the enemy is crippled', 'the crew has fled', 'the ship is dead in the water']),
  );
}, 300_000);
