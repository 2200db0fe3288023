import { cleanName, fold, matches } from '../../../core/names.ts';
import { integer, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { count } from '../../../core/words.ts';
import { undoButton } from '../../../table/cards.ts';
import { builtIn, WEAPONS } from '../ship/catalogue.ts';
import { priceList } from '../ship/shipyard.ts';
import { command, type FireflyTurn, type State } from '../state.ts';
import { wareNames, wares } from './shipyard.ts';

const MOST_PRICES = 100;

/** A weapon has no price of its own, but a torpedo's spares do. Any unknown name is a new quality. */
function pricedName(state: State, typed: string): string {
  const found = matches(typed, wares(state), wareNames);
  const ware = found.find((match) => wareNames(match).some((name) => fold(name) === fold(typed)));
  if (!ware) return cleanName(typed).replace(/[,;]/g, '');
  if (typeof ware !== 'string') return ware.name;
  return WEAPONS[ware].spare ?? refuse(`A ${ware} costs its Weapons levels. Change the price of Weapons.`);
}

export const priceCommand = command({
  path: 'ship price',
  about: 'GM: change what a quality costs in this campaign, or add your own',
  details: ['What has been bought keeps its price. Your own quality adds its level to a roll that names it in with.'],
  gmOnly: true,
  options: {
    what: suggesting(text('A quality, or the name of a new one'), ({ state }: FireflyTurn) =>
      priceList(state).map(({ name }) => name),
    ),
    cost: integer('Points for each level; negative makes a new one a drawback', -99, 99),
  },
  run(turn, { what, cost: typed }) {
    const { prices } = turn.state;
    const name = pricedName(turn.state, what);
    const usual = builtIn(name)?.cost;
    if (usual !== undefined && usual > 0 && typed < 0)
      refuse(`${name} is not a drawback, so it cannot give points. Set 0 or more.`);
    const cost = usual !== undefined && usual < 0 ? -Math.abs(typed) || 0 : typed;
    const others = prices.list.filter((price) => price.name !== name);
    if (others.length >= MOST_PRICES)
      refuse(`A price list holds ${MOST_PRICES} changes at most. Set one back to its usual cost.`);
    const isNew = usual === undefined && others.length === prices.list.length;
    prices.list = cost === usual ? others : [...others, { name, cost }];
    const price = cost < 0 ? `gives ${count(-cost, 'point')}` : `costs ${count(cost, 'point')}`;
    const line = isNew
      ? `${name} is new in the shipyard, and ${price}.`
      : `${name} now ${price}. What has been bought keeps its price.`;
    return { public: { lines: [line], rows: [[undoButton(turn)]] } };
  },
});
