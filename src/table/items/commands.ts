import { type GameCommand, type Option, readOption } from '../../core/command.ts';
import { integer, newName, optional, suggesting, text, withDefault } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { View } from '../../core/view.ts';
import { undoButton } from '../cards.ts';
import { requireGm } from '../crew.ts';
import type { Game } from '../game.ts';
import { command, type TableState, type TableTurn } from '../state.ts';
import { type Holder, holderById, holderName, holderOption, placeName, requireReach } from './holders.ts';
import { findStack, itemName, stackName, stacksAt, suggestStacks, takeFrom, usualHolder } from './stacks.ts';
import { addItem, describeItem, type Item } from './state.ts';

const MOST_AT_ONCE = 1_000_000_000;
const MOST_BONUS = 10;

const amountOption = withDefault(integer('How many, if not 1', 1, MOST_AT_ONCE), 1);
const sourceOption = optional(holderOption('Whose it is: a character, a ship or the crew', { controlled: true }));

/** `source` is the option that names the holder. */
function stackOption(source: string): Option<TableTurn, string> {
  return {
    ...text('Which item'),
    suggest: (turn, typed) =>
      suggestStacks(turn, stacksAt(turn, readOption(sourceOption, turn.typed[source], turn)), typed),
  };
}

const subject = (holder: Holder): string => holder?.name ?? 'The crew';

interface Balance {
  holder: Holder;
  amount: number;
}

/** What a hidden sheet holds is never totted up in public, and a change to hidden sheets alone is private. */
function itemView(turn: TableTurn, headline: string, item: Readonly<Item>, balances: readonly Balance[]): View {
  for (const { holder } of balances) if (holder) turn.involve(holder.id);
  const open = balances.filter(({ holder }) => !holder?.hidden);
  const totals = (open.length > 0 ? open : balances).map(
    ({ holder, amount }) => `${placeName(holder)}: ${stackName(item)} ×${amount}`,
  );
  const card = { lines: [headline, ...totals], rows: [[undoButton(turn)]] };
  return open.length > 0 ? { public: card } : { private: card };
}

const add = (game: Game): GameCommand<TableState> =>
  command({
    path: 'item add',
    about: "Put something in a pack, a ship's hold or the crew's common stock",
    details: [
      `It goes to your active character${game.money ? `, and ${game.money} to the crew` : ''}, unless you say.`,
    ],
    options: {
      name: suggesting(newName('What it is'), (turn: TableTurn) => [
        ...new Set([...(game.money ? [game.money] : []), ...stacksAt(turn, undefined).map(({ name }) => name)]),
      ]),
      who: optional(holderOption('Who gets it: a character, a ship or the crew', { controlled: true })),
      amount: amountOption,
      bonus: optional(integer('GM: what it adds to a roll, in a game that counts gear', -MOST_BONUS, MOST_BONUS)),
    },
    run(turn, { name: typed, who, amount, bonus }) {
      if (bonus) requireGm(turn, 'give an item a bonus');
      const name = itemName(game, typed);
      const holder = who === undefined ? usualHolder(game, turn, name) : who;
      requireReach(turn, holder);
      const stack = addItem(turn, { name, holder: holder?.id ?? null, amount, bonus: bonus || undefined });
      const headline = `${subject(holder)} gains ${describeItem({ ...stack, amount })}.`;
      return itemView(turn, headline, stack, [{ holder, amount: stack.amount }]);
    },
  });

const give = (game: Game): GameCommand<TableState> =>
  command({
    path: 'item give',
    about: 'Hand something to a character, stow it in a hold, or share it with the crew',
    options: {
      name: stackOption('as'),
      who: holderOption('Who gets it: a character, a ship or the crew'),
      amount: amountOption,
      as: sourceOption,
    },
    run(turn, { name, who: receiver, amount, as: source }) {
      const holder = receiver?.id ?? null;
      if (source !== undefined && (source?.id ?? null) === holder) {
        refuse(`That would leave it with ${holderName(receiver)}. Name someone else with who.`);
      }
      const others = stacksAt(turn, source).filter((item) => item.holder !== holder);
      const stack = findStack(game, turn, others, name, 'as');
      const giver = holderById(turn.state, stack.holder);
      requireReach(turn, giver);
      const left = takeFrom(turn, stack, amount);
      const received = addItem(turn, { name: stack.name, bonus: stack.bonus, holder, amount });
      const headline = `${subject(giver)} gives ${describeItem({ ...stack, amount })} to ${holderName(receiver)}.`;
      return itemView(turn, headline, stack, [
        { holder: giver, amount: left },
        { holder: receiver, amount: received.amount },
      ]);
    },
  });

const remove = (game: Game): GameCommand<TableState> =>
  command({
    path: 'item remove',
    about: 'Use up, spend or lose something',
    options: { name: stackOption('who'), who: sourceOption, amount: amountOption },
    run(turn, { name, who, amount }) {
      const stack = findStack(game, turn, stacksAt(turn, who), name, 'who');
      const holder = holderById(turn.state, stack.holder);
      requireReach(turn, holder);
      const headline = `${subject(holder)} parts with ${describeItem({ ...stack, amount })}.`;
      return itemView(turn, headline, stack, [{ holder, amount: takeFrom(turn, stack, amount) }]);
    },
  });

export const itemCommands = (game: Game): GameCommand<TableState>[] => [add(game), give(game), remove(game)];
