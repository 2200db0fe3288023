import type { GameCommand } from '../../core/command.ts';
import { oneOf, optional } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Button, Card } from '../../core/view.ts';
import { capitalised, list } from '../../core/words.ts';
import { excuseAbsentees } from '../asks/asks.ts';
import { undoButton } from '../cards.ts';
import { crewOf, NEW_CHARACTER, playerOf } from '../crew.ts';
import type { Game } from '../game.ts';
import { characterOption } from '../options.ts';
import { type Character, command, type Player, type TableState } from '../state.ts';
import { announceAndProceed } from './proceed.ts';

interface Mode {
  away: Player['away'];
  words: readonly [string, ...string[]];
  effect: string;
}

const BACK: Mode = { away: undefined, words: ['back', 'no', 'off', 'false', 'here', "i'm back"], effect: 'play waits' };
const MODES: readonly Mode[] = [
  { away: 'skip', words: ['skip me', 'skip', 'yes', 'on', 'true'], effect: 'play does not wait' },
  { away: 'orders', words: ['follow my orders', 'orders', 'follow orders'], effect: 'play follows standing orders' },
  BACK,
];

const modeOption = oneOf({
  about: 'Skip me, follow my orders, or back',
  noun: 'way to be away',
  items: () => MODES,
  names: ({ words }) => words,
  detail: ({ effect }) => effect,
});

function modeButton({ words: [word] }: Mode, { id }: Readonly<Character>): Button {
  return { label: capitalised(word), path: 'player away', args: { set: word, who: id } };
}

function awayLine(played: readonly Readonly<Character>[], { away, effect }: Mode): string {
  const names = `${list(played.map(({ name }) => name))} ${played.length === 1 ? 'is' : 'are'}`;
  return `${names} ${away ? 'away' : 'here'}: ${effect}.`;
}

function lackingOrders(game: Game, state: TableState, played: readonly Readonly<Character>[]): string[] {
  return played
    .filter((character) => !game.orders?.describe(state, character))
    .map(({ name }) => `${name} has no standing orders yet. /player orders sets them.`);
}

export const awayCommand = (game: Game): GameCommand<TableState> =>
  command({
    path: 'player away',
    about: 'Keep play from waiting for you, or say that you are back',
    details: ['It covers all of your characters in this campaign. You can still act while you are away.'],
    options: {
      set: optional(modeOption),
      who: optional(characterOption("GM: the absent player's character", { controlled: true })),
    },
    run(turn, { set: mode, who }) {
      const { state, actor } = turn;
      const owner = who ? (who.owner ?? refuse(`${who.name} has no player. Name one of the crew.`)) : actor.id;
      const played = crewOf(state).filter((character) => character.owner === owner);
      const advice = actor.isGm ? "Name the absent player's character with who." : 'Make one with /character create.';
      const first = played[0] ?? refuse(`You have no character for play to wait on. ${advice}`, [[NEW_CHARACTER]]);
      const current = MODES.find(({ away }) => away === state.players[owner]?.away) ?? BACK;
      if (!mode || mode === current) {
        const others = MODES.filter((other) => other !== current).map((other) => modeButton(other, first));
        return { private: { lines: [awayLine(played, current)], rows: [others] } };
      }
      if (mode === BACK) excuseAbsentees(state);
      playerOf(state, owner).away = mode.away;
      for (const { id } of played) turn.involve(id);
      const card: Card = {
        lines: [awayLine(played, mode), ...(mode.away === 'orders' ? lackingOrders(game, state, played) : [])],
        rows: [[...(mode.away ? [modeButton(BACK, first)] : []), undoButton(turn)]],
      };
      return announceAndProceed(game, turn, card);
    },
  });
