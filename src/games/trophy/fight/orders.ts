import { narrow } from '../../../core/names.ts';
import { refuse } from '../../../core/refusal.ts';
import type { OrderRules } from '../../../table/game.ts';
import type { Character, State } from '../state.ts';
import { actionAndParts, actionCalled, planWords, readPlan, suggestTerms } from './plan.ts';

const USUAL_ORDERS = [
  { value: 'fire', detail: 'shoot when you are away or the GM says go' },
  { value: 'fire, dark', detail: 'and always risk the dark die' },
  { value: 'fire, destroy', detail: 'and destroy what you beat' },
  { value: 'fly, bear', detail: 'Maneuver Dice go to the guns' },
  { value: 'fly, evade', detail: 'Maneuver Dice go to evasion' },
  { value: 'fly, flee', detail: 'Maneuver Dice go to the Fly Away clock' },
  { value: 'engineering, guns', detail: 'Engineering Dice go to the guns' },
  { value: 'engineering, overclock', detail: 'Engineering Dice go to the pilot' },
  { value: 'repair', detail: 'mend the worst Condition' },
  { value: 'comms', detail: 'keep talking' },
  { value: 'ask', detail: 'always see your dice before you spend them' },
];

export const orderRules: OrderRules<State, Character> = {
  suggest(_turn, _character, typed) {
    const usual = narrow(typed, USUAL_ORDERS, ({ value }) => value);
    return usual.length > 0 ? usual : suggestTerms(typed, undefined);
  },
  set(_turn, character, text) {
    const parts = actionAndParts(text ?? '');
    const action = actionCalled(parts[0] ?? '');
    if (action === 'Help') refuse('Help needs a crewmate each round, so it cannot be an order. Choose another action.');
    character.orders =
      parts.length > 0 ? readPlan(parts.slice(action ? 1 : 0), action, { anyAction: true }) : undefined;
  },
  describe: (_state, { orders }) => (orders && [orders.action ?? [], planWords(orders)].flat().join(', ')) || undefined,
};
