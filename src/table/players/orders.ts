import { type GameCommand, type Option, readOption } from '../../core/command.ts';
import { fold, narrow } from '../../core/names.ts';
import { optional, text } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Card } from '../../core/view.ts';
import { undoButton } from '../cards.ts';
import type { Game, OrderRules } from '../game.ts';
import { actingOption } from '../options.ts';
import { type Character, command, type TableState, type TableTurn } from '../state.ts';
import { announceAndProceed } from './proceed.ts';

const NONE = { value: 'none', detail: 'clear the orders' };
const CLEARING = ['none', 'clear', 'off', 'nothing', 'no orders'];

const whose = actingOption<TableState>("Whose orders, if not your active character's");

function rulesOf({ orders, name }: Game): OrderRules<TableState, Character> {
  return orders ?? refuse(`${name} has no standing orders. /player away keeps play from waiting for you.`);
}

function ordersLine(game: Game, state: TableState, character: Character): string {
  const orders = rulesOf(game).describe(state, character);
  return orders ? `Standing orders for ${character.name}: ${orders}` : `${character.name} has no standing orders.`;
}

function ordersCard(game: Game, turn: TableTurn, character: Character): Card {
  const offered = [...rulesOf(game).suggest(turn, character, ''), NONE];
  const choices = offered.map(({ value, detail }) => ({ label: value, value, detail }));
  return {
    lines: [ordersLine(game, turn.state, character), 'Orders are carried out for you, so that play need not wait.'],
    rows: [{ path: 'player orders', args: { as: character.id }, fills: 'set', placeholder: 'Set orders', choices }],
  };
}

export function ordersCommand(game: Game): GameCommand<TableState> {
  const set: Option<TableTurn, string> = {
    ...text('The orders, or none to clear them. Leave it out to see them'),
    suggest: (turn, typed) => [
      ...rulesOf(game).suggest(turn, readOption(whose, turn.typed.as, turn), typed),
      ...narrow(typed, [NONE], ({ value }) => value),
    ],
  };
  return command({
    path: 'player orders',
    about: 'Say what your character does when play would wait for you',
    options: { set: optional(set), as: whose },
    run(turn, { set: orders, as: character }) {
      if (orders === undefined) return { private: ordersCard(game, turn, character) };
      rulesOf(game).set(turn, character, CLEARING.includes(fold(orders)) ? undefined : orders);
      const card = { lines: [ordersLine(game, turn.state, character)], rows: [[undoButton(turn)]] };
      if (!character.hidden) return announceAndProceed(game, turn, card);
      return { private: card, public: game.proceed?.(turn) };
    },
  });
}
