import type { Choice } from '../../../core/command.ts';
import { fold, matches, narrow, pick, splitList } from '../../../core/names.ts';
import { completeList } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { list } from '../../../core/words.ts';
import { conditionNames } from '../hull.ts';
import { MOST_DICE } from '../rules.ts';
import {
  ACTIONS,
  type Action,
  CONDITIONS,
  isStation,
  SHIP_DICE,
  SPENDS,
  WAYS,
  type Way,
  waysFrom,
} from '../ship-rules.ts';
import type { Plan } from '../state.ts';

/** One thing that can be said of an action, in `spend`, in `with` or in standing orders. */
export interface Term {
  names: readonly string[];
  detail: string;
  /** The actions that it suits; any, if left out. */
  for?: readonly Action[];
  apply(plan: Plan): void;
}

export const ACTION_NAMES: Readonly<Record<Action, readonly string[]>> = {
  Fire: ['Fire', 'fire a weapon', 'shoot', 'attack', 'gunner', 'guns'],
  Fly: ['Fly', 'fly the ship', 'pilot', 'helm'],
  Repair: ['Repair', 'repair the ship', 'fix', 'mechanic'],
  Engineering: ['Engineering', 'engineer'],
  Comms: ['Comms', 'talk', 'hail', 'negotiate'],
  Help: ['Help', 'assist'],
  Pass: ['Pass', 'wait'],
};

const WAY_NAMES: Readonly<Record<Way, readonly string[]>> = {
  bear: ['bring-to-bear', 'aim', 'fire', 'shot', 'guns'],
  evade: ['evasion', 'evasive maneuvers', 'dodge'],
  flee: ['fly away', 'escape', 'run', 'retreat'],
  guns: ['power', 'fire', 'shot', 'weapons'],
  overclock: ['overclock the engine', 'engines', 'fly', 'pilot'],
  divert: ['divert power to ship systems', 'systems', 'repair'],
  tool: ['right tool', 'boost'],
  clamp: ['get that clamped down', 'clamped down', 'repair', 'repair roll', 'roll', 'fix'],
};

const RISKY: readonly Action[] = ['Fire', 'Repair', 'Comms'];
const STATIONS = ACTIONS.filter(isStation);

function setting(names: string[], detail: string, choice: Plan, suits?: readonly Action[]): Term {
  return { names, detail, for: suits, apply: (plan) => void Object.assign(plan, choice) };
}

const TERMS: readonly Term[] = [
  ...WAYS.map(
    (way): Term => ({
      names: [way, SPENDS[way].name, ...WAY_NAMES[way]],
      detail: `${SPENDS[way].name}: ${SPENDS[way].effect}`,
      for: [SPENDS[way].from],
      apply: (plan) => void Object.assign(plan, { spend: [...(plan.spend ?? []), way] }),
    }),
  ),
  {
    names: ['supply', 'supplies', 'supply box', 'ship supplies'],
    detail: 'tick a Supply box: +1 die to a repair roll',
    for: ['Repair'],
    apply: (plan) => void Object.assign(plan, { supply: (plan.supply ?? 0) + 1 }),
  },
  setting(
    ['ask', 'ask me', 'see dice first', 'see my dice', 'look', 'wait', 'later'],
    'see your dice, then spend them',
    { look: true },
    STATIONS,
  ),
  setting(['default', 'auto', 'rest'], 'spend the dice the usual way', { look: false, spend: [] }, STATIONS),
  setting(['dark', 'dark die', 'risk'], 'add a dark die', { dark: true }, RISKY),
  setting(['no dark', 'safe'], 'leave out the dark die that your orders add', { dark: false }, RISKY),
  setting(['bargain', "devil's bargain"], 'a light die, at a price', { bargain: true }, ['Repair', 'Comms']),
  setting(['destroy', 'destroyed', 'kill'], 'a beaten enemy is destroyed', { destroy: true }, ['Fire']),
  setting(['cripple', 'crippled'], 'a beaten enemy is crippled', { destroy: false }, ['Fire']),
  setting(['save armour', 'keep armour', 'no armour'], 'take Conditions and keep the armour', { saveArmour: true }),
  setting(['use armour', 'armour'], 'let armour stop Conditions', { saveArmour: false }),
  ...CONDITIONS.map((condition) => setting(conditionNames(condition), 'repair this first', { condition }, ['Repair'])),
];

const suits = (term: Term, action: Action | undefined): boolean => !action || (term.for?.includes(action) ?? true);
const isCalled = (names: readonly string[], typed: string): boolean => names.some((name) => fold(name) === fold(typed));

export const actionCalled = (typed: string): Action | undefined =>
  ACTIONS.find((action) => isCalled(ACTION_NAMES[action], typed));

/** The action that a word such as `flee` belongs to. */
export function actionImpliedBy(typed: string): Action | undefined {
  const suited = TERMS.find(({ names }) => isCalled(names, typed))?.for;
  return suited?.length === 1 ? suited[0] : undefined;
}

/** `2 flee`, `flee 2` and `flee x2` are all two dice. */
function counted(part: string): { word: string; times: number } {
  const [, before, word = part, after] = /^(?:(\d+)\s*[x×]?\s+)?(.*?)(?:\s+[x×]?(\d+))?$/su.exec(part) ?? [];
  return { word, times: Number(before ?? after ?? 1) };
}

export interface Reading {
  /** Things on the sheets that may be named too, such as weapons and skills. */
  extras?: readonly Term[];
  /** Standing orders may speak of every action. */
  anyAction?: boolean;
}

function termFor(word: string, action: Action | undefined, { extras = [], anyAction }: Reading): Term {
  const fitting = [...TERMS.filter((term) => suits(term, action)), ...extras];
  const search = { noun: `choice for ${action ?? 'orders'}`, names: ({ names }: Term) => names };
  const exact = [...fitting, ...TERMS].find(({ names }) => isCalled(names, word));
  if (exact && (anyAction || fitting.includes(exact))) return exact;
  if (!exact || matches(word, fitting, search.names).length > 0) return pick(word, anyAction ? TERMS : fitting, search);
  const own = action && isStation(action) ? ` ${SHIP_DICE[action]} Dice go to ${list(waysFrom(action), 'or')}.` : '';
  return refuse(`"${word}" goes with ${list(exact.for ?? [], 'or')}, not with ${action}.${own || ' Leave it out.'}`);
}

export function readPlan(parts: readonly string[], action: Action | undefined, reading: Reading = {}): Plan {
  const plan: Plan = { action };
  let listed = 0;
  for (const part of parts) {
    const onSheet = reading.extras?.some(({ names }) => isCalled(names, part));
    const { word, times } = onSheet ? { word: part, times: 1 } : counted(part);
    listed += times;
    if (listed > 2 * MOST_DICE)
      refuse(`A plan can list ${2 * MOST_DICE} things at most. The last way named takes all the dice left.`);
    const term = termFor(word, action, reading);
    for (let time = 0; time < times; time++) term.apply(plan);
  }
  return plan;
}

export const partsOf = (...texts: readonly (string | undefined)[]): string[] =>
  texts.flatMap((text) => splitList((text ?? '').replace(/\sthen\s/gi, ',')));

export function suggestTerms(typed: string, action: Action | undefined, extras: readonly Term[] = []): Choice[] {
  const terms = [...extras, ...TERMS.filter((term) => suits(term, action))];
  return completeList(typed, (last) =>
    narrow(last, terms, ({ names }) => names).map(({ names, detail }) => ({ value: names[0] ?? '', detail })),
  );
}

/** In words that `readPlan` accepts. */
export function planWords({
  spend = [],
  supply = 0,
  condition,
  dark,
  bargain,
  look,
  destroy,
  saveArmour,
}: Plan): string[] {
  const flags = { ask: look, dark, bargain, destroy, 'save armour': saveArmour };
  return [
    ...spend,
    ...new Array<string>(supply).fill('supply'),
    ...(condition ? [condition] : []),
    ...Object.entries(flags).flatMap(([word, chosen]) => (chosen ? [word] : [])),
  ];
}

/** What standing orders say about one action. Risks carry over only to the action that they were ordered for. */
export function ordersFor(orders: Plan | undefined, action: Action): Plan {
  if (!orders) return {};
  const { look, destroy, saveArmour, supply, condition } = orders;
  return {
    saveArmour,
    spend: orders.spend?.filter((way) => SPENDS[way].from === action),
    ...(isStation(action) && { look }),
    ...(action === 'Fire' && { destroy }),
    ...(action === 'Repair' && { supply, condition }),
    ...(RISKY.includes(action) && action === (orders.action ?? 'Fire') && { dark: orders.dark }),
    ...(action !== 'Fire' &&
      RISKY.includes(action) &&
      action === (orders.action ?? action) && { bargain: orders.bargain }),
  };
}

/** `fly: flee` and `fire dark` mean the same as they do with a comma. */
export function actionAndParts(text: string): string[] {
  const [lead = '', ...others] = partsOf(text);
  const [, first = '', rest = ''] = /^(\p{L}+)[\s:]+(?:with |and )?(.+)$/su.exec(lead) ?? [];
  const joined = actionCalled(first) && !actionCalled(lead) && !actionImpliedBy(lead);
  return [...(joined ? [first, rest] : [lead]), ...others].filter(Boolean);
}
