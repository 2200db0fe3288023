import type { GameCommand } from '../core/command.ts';
import { refuse } from '../core/refusal.ts';
import { withAddition } from '../core/view.ts';
import { PARTY, undoButton } from './cards.ts';
import type { Game } from './game.ts';
import { command, type TableState } from './state.ts';

export const sessionCommands = (game: Game): GameCommand<TableState>[] => [
  command({
    path: 'session start',
    about: 'GM: begin a game session',
    gmOnly: true,
    options: {},
    run(turn) {
      const { number, ended } = turn.state.session;
      if (ended === null) {
        refuse(`Session ${number} is still running. End it first with /session end.`, [
          [{ label: 'End it', path: 'session end' }],
        ]);
      }
      turn.state.session = { number: number + 1, started: turn.actionNumber, ended: null };
      const card = { title: `Session ${number + 1} begins`, lines: [], rows: [[PARTY]] };
      return { public: withAddition(card, game.onSessionStart?.(turn)) };
    },
  }),
  command({
    path: 'session end',
    about: 'GM: end the game session',
    details: ['If none was started, it ends all play since the last one.'],
    gmOnly: true,
    options: {},
    run(turn) {
      const { number, started, ended } = turn.state.session;
      if (ended === turn.actionNumber - 1)
        refuse(`Session ${number} has just ended. Begin the next with /session start.`);
      turn.state.session =
        ended === null
          ? { number, started, ended: turn.actionNumber }
          : { number: number + 1, started: ended, ended: turn.actionNumber };
      const over = turn.state.session.number;
      const recap = { label: 'Recap', path: 'session recap', args: { since: over } };
      const card = { title: `Session ${over} ends`, lines: [], rows: [[recap, PARTY, undoButton(turn)]] };
      return { public: withAddition(card, game.onSessionEnd?.(turn)) };
    },
  }),
  command({
    path: 'session rest',
    about: 'GM: the crew rests and recovers',
    gmOnly: true,
    options: {},
    run(turn) {
      const card = { title: 'The crew rests', lines: [], rows: [[PARTY, undoButton(turn)]] };
      return { public: withAddition(card, game.onRest(turn)) };
    },
  }),
];
