import { type GameCommand, typedFrom } from '../../core/command.ts';
import { carried, flag, optional, required, text } from '../../core/options.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { select } from '../../core/sheets.ts';
import type { Typed } from '../../core/turn.ts';
import type { Card, View } from '../../core/view.ts';
import { list } from '../../core/words.ts';
import { activeCharacter, nameOf } from '../crew.ts';
import type { Game } from '../game.ts';
import { characterOption } from '../options.ts';
import { type Character, command, type TableState, type TableTurn } from '../state.ts';
import { ASK_IS_OVER, type Ask, askCard, askedFor, findAsk, unanswered } from './asks.ts';
import { awaitsChoice, EXTRAS, extraFields, rollAsked, waysFor } from './rolling.ts';

const askOption = carried(required('The ask', (raw, { state }: TableTurn) => findAsk(state, Number(raw))));
const asOption = carried(optional(characterOption<TableState>('Who answers', { controlled: true })));
const extraOptions = Object.fromEntries([...EXTRAS, 'way'].map((name) => [name, carried(optional(text(name)))]));

/** The character that this press answers for: the one named, or the next of the presser's own. */
function answerer(turn: TableTurn, ask: Ask, named?: Character): Character {
  const { state, actor } = turn;
  const isMeant = (id: string): boolean => (named ? id === named.id : state.characters[id]?.owner === actor.id);
  const open = unanswered(state, ask);
  const own = open.filter(({ id }) => isMeant(id));
  const character = own.find(({ id }) => id === activeCharacter(turn)?.id) ?? own[0];
  if (character) return character;
  const done = ask.calls.find(({ holder }) => isMeant(holder));
  if (done) refuse(`${nameOf(state, done.holder)} has already answered: ${done.outcome}.`);
  if (open.length === 0) refuse(ASK_IS_OVER);
  const advice = actor.isGm ? 'To roll for someone, use the menu below the buttons.' : '/roll works at any time.';
  return refuse(`That ask is for ${list(open.map(({ name }) => name))}. ${advice}`);
}

/** Records the outcome for these characters, and gives the ask's card as it then stands. */
function settle(game: Game, turn: TableTurn, ask: Ask, characters: readonly Character[], outcome: string): Card {
  const { state } = turn;
  const ids = characters.map(({ id }) => id);
  for (const call of select(state.calls, (open) => open.ask === ask.number && ids.includes(open.holder))) {
    call.outcome = outcome;
    call.actions = [turn.actionNumber];
    turn.involve(call.holder);
  }
  return askCard(game, state, findAsk(state, ask.number));
}

function extrasForm(game: Game, ask: Ask, { id, name }: Character): View {
  const args = { ask: ask.number, as: id, chosen: true };
  const choices = waysFor(game, ask).map(({ label }) => ({ label, value: label }));
  const fields = [...(choices.length > 0 ? [{ name: 'way', label: 'Dice', choices }] : []), ...extraFields(game, ask)];
  return { form: { title: `${name}: ${askedFor(ask)}`, path: 'ask roll', args, fields } };
}

/** What the roller chose: a usual way to roll, with whatever they typed beside it. */
function extrasFrom(game: Game, ask: Ask, { way: picked, with: using, modifier, dark }: Typed): Typed {
  const way = waysFor(game, ask).find(({ label }) => label === picked);
  return typedFrom({ with: [using, way?.with].filter(Boolean).join(), modifier, dark: dark ?? way?.dark });
}

/** A roll that cannot be made without some choice asks for it. A form cannot answer a form, so it asks only once. */
function rollOrAsk(game: Game, turn: TableTurn, ask: Ask, character: Character, chosen: boolean): View {
  try {
    return rollAsked(game, turn, ask, character.id, extrasFrom(game, ask, turn.typed));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!awaitsChoice(error)) refuse(`${error.message}\nTo answer without a roll, press Pass on the ask.`, error.rows);
    // The game's own buttons and advice would roll outside the ask, so they are left off.
    if (chosen) refuse(`That gives ${character.name} no dice to roll. Answer the ask again, and choose some.`);
    return extrasForm(game, ask, character);
  }
}

export const answerCommands = (game: Game): GameCommand<TableState>[] => [
  command({
    path: 'ask roll',
    about: 'Make the roll that was asked for',
    unlisted: true,
    options: { ...extraOptions, ask: askOption, as: asOption, chosen: carried(flag('The form has been filled in')) },
    run(turn, { ask, as, chosen }) {
      const character = answerer(turn, ask, as);
      const view = rollOrAsk(game, turn, ask, character, chosen);
      if (view.form) return view;
      const outcome = (!character.hidden && view.outcome) || 'rolled';
      return { ...view, replace: false, pressed: settle(game, turn, ask, [character], outcome) };
    },
  }),
  command({
    path: 'ask extras',
    about: 'Add gear or a modifier to the roll that was asked for',
    unlisted: true,
    options: { ask: askOption },
    run: (turn, { ask }) => extrasForm(game, ask, answerer(turn, ask)),
  }),
  command({
    path: 'ask pass',
    about: 'Answer an ask without rolling',
    unlisted: true,
    options: { ask: askOption },
    run(turn, { ask }) {
      const character = answerer(turn, ask);
      const log = `${character.name} passes on the ask for ${askedFor(ask)}.`;
      return { public: settle(game, turn, ask, [character], 'passes'), replace: true, log };
    },
  }),
  command({
    path: 'ask close',
    about: 'Stop waiting for the rest of the answers',
    unlisted: true,
    gmOnly: true,
    options: { ask: askOption },
    run(turn, { ask }) {
      const open = unanswered(turn.state, ask);
      if (open.length === 0) refuse(ASK_IS_OVER);
      const log = `The ask for ${askedFor(ask)} is closed.`;
      return { public: settle(game, turn, ask, open, 'did not roll'), replace: true, log };
    },
  }),
  command({
    path: 'ask show',
    about: 'Show an ask again',
    unlisted: true,
    options: { ask: askOption },
    run: ({ state }, { ask }) => ({ public: askCard(game, state, ask) }),
  }),
];
