import { type GameCommand, type Option, readOption } from '../../core/command.ts';
import { fold, splitList } from '../../core/names.ts';
import { completeList, optional, text } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { insert, removeWhere, scan } from '../../core/sheets.ts';
import { looksLikeNotation } from '../../dice/notation/parse.ts';
import { crewOf } from '../crew.ts';
import type { Game } from '../game.ts';
import { asksForDice, macroNamed } from '../notation/what.ts';
import { characterOrShipOption, findSheet, noteOption, suggestSheets } from '../options.ts';
import { type Character, command, type Ship, type TableState, type TableTurn } from '../state.ts';
import { askCard, askedFor, asksIn, awaited, findAsk } from './asks.ts';
import { rehearse, rollOptions, suggestFromRoll } from './rolling.ts';

export const MOST_OPEN_ASKS = 20;
const MOST_ASKED = 50;
const EVERYONE = ['all', 'everyone', '@everyone', 'everybody', 'crew', 'the crew', 'party', 'the party'];

function charactersNamed(turn: TableTurn, name: string): readonly Readonly<Character>[] {
  const exact = scan(turn.state.characters).filter((character) => fold(character.name) === fold(name));
  if (exact.length > 0) return exact;
  if (EVERYONE.includes(fold(name))) return crewOf(turn.state);
  const mentioned = crewOf(turn.state).filter(({ owner }) => name.includes(`<@${owner}>`));
  if (mentioned.length > 0) return mentioned;
  const parts = splitList(name.replace(/ (?:and|&) /gi, ','));
  if (parts.length > 1) return parts.flatMap((part) => charactersNamed(turn, part));
  return [findSheet(turn, ['characters'], parts[0] ?? name) as Character];
}

const whoOption: Option<TableTurn, Readonly<Character>[]> = {
  type: 'text',
  about: 'Who rolls, separated by commas, if not all the crew',
  required: false,
  read(raw, turn) {
    const named = raw === undefined ? crewOf(turn.state) : charactersNamed(turn, raw);
    return [...new Map(named.map((character) => [character.id, character])).values()];
  },
  suggest: (turn, typed) => completeList(typed, (last) => suggestSheets(turn, ['characters'], last)),
};

function fromRoll(game: Game, name: 'what' | 'target', about: string): Option<TableTurn, string> {
  return {
    ...text(about),
    suggest(turn, typed) {
      const characters = readOption(whoOption, turn.typed.who, turn);
      const choices = suggestFromRoll(game, turn, name, characters, typed);
      // One character's dice would be wrong for the others.
      const personal = name === 'what' && characters.length > 1 && !looksLikeNotation(typed);
      return personal ? choices.map(({ value }) => ({ value })) : choices;
    },
  };
}

/** The game's own `/roll` reads it where it can, as only that knows whether an unknown name is a ship or a person. */
function opponentOption(game: Game): Option<TableTurn, Ship | undefined> {
  const anyone = optional(characterOrShipOption('The opponent', { offerNpc: true }));
  return {
    ...anyone,
    read: (raw, turn) => (rollOptions(game, turn.typed.what ?? '').vs ?? anyone).read(raw, turn) as Ship | undefined,
  };
}

/** Asks that wait for nobody are cleared away here, and not sooner, so that their last answer can be undone. */
function makeRoom(state: TableState): void {
  const open = asksIn(state).filter((ask) => awaited(state, ask).length > 0);
  removeWhere(state.calls, (call) => open.every(({ number }) => number !== call.ask));
  if (open.length < MOST_OPEN_ASKS) return;
  const choices = open.map((ask) => ({ label: askedFor(ask), value: `${ask.number}`, detail: ask.note }));
  refuse(`A campaign can have ${MOST_OPEN_ASKS} open asks. Close one first.`, [
    { path: 'ask close', fills: 'ask', placeholder: 'Close an ask', choices },
  ]);
}

export const askCommand = (game: Game): GameCommand<TableState> =>
  command({
    path: 'ask',
    about: 'GM: call for a roll, which each player makes with one press',
    details: ['The results gather on the one message. A GM can roll for someone there, or close it.'],
    gmOnly: true,
    options: {
      what: fromRoll(game, 'what', 'What to roll: anything that /roll takes'),
      target: optional(fromRoll(game, 'target', 'The difficulty, as a number or a word')),
      who: whoOption,
      vs: opponentOption(game),
      note: noteOption,
    },
    run(turn, { what: typed, target, who, vs, note }) {
      const { state, actor, actionNumber } = turn;
      const [first = refuse('There is nobody to ask yet. Players make characters with /character create.')] = who;
      if (who.length > MOST_ASKED) refuse(`One ask can name ${MOST_ASKED} characters. Name fewer with who.`);
      const isDice = asksForDice(game, { ...turn, typed: { what: typed, as: first.id } });
      const terms = { what: (isDice && macroNamed(turn, typed)?.dice) || typed, target, vs: vs?.id, note };
      rehearse(game, turn, terms, who);
      makeRoom(state);
      for (const { id } of who) {
        turn.involve(id);
        insert(state.calls, { id: turn.newId(), holder: id, ask: actionNumber, owner: actor.id, ...terms });
      }
      return { public: askCard(game, state, findAsk(state, actionNumber)) };
    },
  });
