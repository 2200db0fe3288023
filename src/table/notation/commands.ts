import type { GameCommand } from '../../core/command.ts';
import { integer, optional, readInteger, required } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Button, Card, View } from '../../core/view.ts';
import { dotted, shortened, signed } from '../../core/words.ts';
import { headingOf, outcomeOf, resultLines } from '../../dice/notation/format.ts';
import { LIMITS } from '../../dice/notation/limits.ts';
import { parseNotation } from '../../dice/notation/parse.ts';
import { rollNotation } from '../../dice/notation/roll.ts';
import { countsSuccesses, isComparison, type Roll } from '../../dice/notation/syntax.ts';
import { quickChance, summarise } from '../../dice/odds/summary.ts';
import { noteLines } from '../cards.ts';
import { activeCharacter } from '../crew.ts';
import type { Game } from '../game.ts';
import { characterOption, noteOption, secretOption } from '../options.ts';
import { secretly } from '../secret.ts';
import { type Character, command, type TableState, type TableTurn } from '../state.ts';
import { macroCommands } from './macros.ts';
import { asksForDice, type What, whatOption } from './what.ts';

/** What is left of a button's 100 characters beside the campaign, the command, `as` and `secret`. */
const LONGEST_IN_A_BUTTON = 50;
const MOST_TABLES = 3;

const options = {
  what: whatOption,
  target: optional(
    required('With dice: the number to reach, as if you had typed >= and that number', (raw) =>
      readInteger(raw, -LIMITS.number, LIMITS.number, 'The target'),
    ),
  ),
  modifier: optional(integer('With dice: added to the total', -LIMITS.number, LIMITS.number)),
  as: optional(characterOption<TableState>('Who acts, if not your active character', { controlled: true })),
};

interface Asked {
  what: What;
  target: number | undefined;
  modifier: number | undefined;
  as: Character | undefined;
}

/** `target` and `modifier` are written into the notation, so that the reply shows what they did. */
function rollsFor({ what, target, modifier }: Asked): Roll[] {
  const rolls = parseNotation(what.dice);
  if (target === undefined && !modifier) return rolls;
  const [roll, another] = rolls;
  if (!roll || another || isComparison(roll.expression) || countsSuccesses(roll.expression)) {
    refuse('target and modifier work on one roll that has no target of its own. Write them in, as in 1d20+5>=15.');
  }
  const text = `${roll.source}${modifier ? signed(modifier) : ''}${target === undefined ? '' : ` >= ${target}`}`;
  return parseNotation(text).map((adjusted) => ({ ...adjusted, label: roll.label }));
}

/** Labels are left out if that makes the roll fit. */
function rollButtons(label: string, rolls: readonly Roll[], { what, as }: Asked, secret?: boolean): Button[] {
  // In a label, a comma or semicolon could start another roll.
  const name = what.macro?.replace(/[^\p{L}\p{M}\p{N}' -]/gu, '');
  const labelled = rolls.map((roll) => roll.source + (roll.label || name ? `#${roll.label || name}` : ''));
  const text = [labelled, rolls.map((roll) => roll.source)]
    .map((parts) => parts.join(';'))
    .find(({ length }) => length <= LONGEST_IN_A_BUTTON);
  return text ? [{ label, path: 'roll', args: { what: text, as: as?.id, secret } }] : [];
}

const onlyOne = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

function rollerName(turn: TableTurn, as: Character | undefined): string {
  const active = turn.actor.isGm ? undefined : activeCharacter(turn);
  const roller = as ?? active;
  if (roller) turn.involve(roller.id);
  return roller?.name ?? turn.actor.name;
}

function rollView(turn: TableTurn, asked: Asked & { note: string | undefined; secret: boolean }): View {
  const rolls = rollsFor(asked);
  const results = rollNotation(rolls, turn.dice);
  const roller = rollerName(turn, asked.as);
  const roll = onlyOne(rolls);
  const card: Card = {
    title: dotted(roller, asked.what.macro, roll && headingOf(roll)),
    lines: [...resultLines(results), ...noteLines(asked.note)],
    footer: roll && quickChance(roll),
    rows: [rollButtons('Roll again', rolls, asked, asked.secret)],
  };
  const view = { public: card, outcome: shortened(results.map(outcomeOf).join(', '), 100) };
  return asked.secret ? secretly(turn, roller, view) : view;
}

function oddsView(asked: Asked): View {
  const rolls = rollsFor(asked);
  const summaries = summarise(rolls);
  const only = onlyOne(summaries);
  const card: Card = {
    title: dotted('Odds', asked.what.macro, only && headingOf(only.roll)),
    lines: only?.lines ?? [],
    sections: summaries.map(({ roll, lines, table, chart }) =>
      only
        ? { heading: `By ${chart.axis}`, lines: table }
        : { heading: headingOf(roll), lines: summaries.length > MOST_TABLES ? lines : [...lines, ...table] },
    ),
    rows: [rollButtons('Roll it', rolls, asked)],
    picture: only?.chart,
  };
  return { private: card };
}

/** `/roll` and `/odds` for whatever is not on a sheet, and `/macro`. */
export function notationCommands(game: Game): GameCommand<TableState>[] {
  const when = (turn: TableTurn): boolean => asksForDice(game, turn);
  return [
    command({
      path: 'roll',
      about: 'Roll any dice, or one of your macros',
      details: ['/help topic:Dice notation shows what you can write.'],
      anywhere: true,
      when,
      options: { ...options, note: noteOption, secret: secretOption },
      run: rollView,
    }),
    command({
      path: 'odds',
      about: 'The exact chances of any dice, or of one of your macros; rolls nothing',
      anywhere: true,
      when,
      options,
      run: (_, asked) => oddsView(asked),
    }),
    ...macroCommands(game),
  ];
}
