import type { GameCommand } from '../../../core/command.ts';
import { narrow, pick, splitList } from '../../../core/names.ts';
import { completeList, optional, text, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Card, View } from '../../../core/view.ts';
import { nameOf, requireCrew } from '../../../table/crew.ts';
import { characterOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round, roundKey } from '../../../table/rounds.ts';
import { boardCard, fightView, hiddenCard } from '../fight/board.ts';
import { ENDINGS, type Ending, endFight } from '../fight/ending.ts';
import { announce, inFight } from '../fight/flow.ts';
import { addPick } from '../fight/picks.ts';
import { ACTION_NAMES } from '../fight/plan.ts';
import { awaited, crewIn, requireFight, shipIn, standingIn, stillToRoll, undecided } from '../fight/roster.ts';
import { beginRolling, moveOn } from '../fight/round.ts';
import { POSTS } from '../sheets/ship.ts';
import { ACTIONS, DEAD } from '../ship-rules.ts';
import { command, type Fight, type State, type TrophyTurn } from '../state.ts';

const show = command({
  path: 'fight show',
  about: 'Show the board',
  options: {},
  run(turn) {
    const fight = requireFight(turn.state);
    return { public: boardCard(turn.state, fight), private: hiddenCard(turn, fight) };
  },
});

/** What an order can name: actions, and the crew. */
function orderEntries(state: State, fight: Fight): { key: string; names: readonly string[] }[] {
  return [
    ...POSTS.map((post) => ({ key: post, names: ACTION_NAMES[post].slice(0, 1) })),
    ...crewIn(state, fight).map(({ id, name }) => ({ key: id, names: [name, id] })),
  ];
}

const order = command({
  path: 'fight order',
  about: 'Say who, or which actions, go first',
  details: [
    'The usual order is Engineering, Fly, Repair, Fire, Comms. Actions that you list stay first; names last one round.',
  ],
  options: {
    who: optional({
      ...text('Names or actions, first to last, separated by commas'),
      suggest: ({ state }: TrophyTurn, typed: string) =>
        completeList(typed, (last) =>
          narrow(last, state.fight ? orderEntries(state, state.fight) : [], ({ names }) => names).map(({ names }) => ({
            value: names[0] ?? '',
          })),
        ),
    }),
    round,
  },
  run: (turn, { who, round }) =>
    inFight(turn, round, (fight) => {
      const { state } = turn;
      requireCrew(turn);
      const entries = orderEntries(state, fight);
      if (who === undefined) {
        const choices = entries.map(({ key, names }) => ({ label: names[0] ?? key, value: key }));
        const menu = {
          path: 'fight order',
          args: { round: roundKey(fight) },
          fills: 'who',
          placeholder: 'Move to the front…',
          choices,
        };
        return {
          private: {
            lines: ['Who or what goes first? To set it all at once, type /fight order who:Fly, Fire.'],
            rows: [menu],
          },
        };
      }
      const first = splitList(who).map((part) =>
        pick(part, entries, { noun: 'action or crew member', names: ({ names }) => names }),
      );
      fight.order = [...new Set([...first.map(({ key }) => key), ...fight.order])];
      const coming = stillToRoll(fight).map((move) => nameOf(state, move.who));
      const ahead = fight.order.map((key) => state.characters[key]?.name ?? key).join(', ');
      return announce(
        turn,
        `First in the order: ${ahead}.${coming.length > 1 ? ` As picked so far: ${coming.join(', ')}.` : ''}`,
      );
    }),
});

/** The dice in hand go their usual way, and the round rolls on. */
function stopLooking(turn: TrophyTurn, fight: Fight, everyone: boolean): View {
  const report = new Report();
  for (const move of fight.picks) if (everyone || move.who === fight.held?.who) move.look = false;
  if (fight.rolling) moveOn(turn, report);
  else beginRolling(turn, fight, report);
  return fightView(turn, report);
}

const go = command({
  path: 'fight go',
  about: 'GM: roll the round now; whoever has not picked follows their orders or is skipped',
  gmOnly: true,
  options: { round },
  run: (turn, { round }) => inFight(turn, round, (fight) => stopLooking(turn, fight, fight.rolling)),
});

function standInCard(state: State, fight: Fight): Card {
  const round = roundKey(fight);
  const waiting = awaited(state, fight);
  if (waiting.length === 0) refuse('The fight is waiting for none of the crew. Use /fight go.');
  const skips = waiting.map(({ id, name }) => ({
    label: `Skip ${name}`,
    path: 'fight skip',
    args: { who: id, round },
  }));
  const choices = ACTIONS.map((value) => ({ label: value, value }));
  const menus = (fight.rolling ? [] : waiting.slice(0, 4)).map(({ id, name }) => ({
    path: 'fight act',
    args: { as: id, round },
    fills: 'action',
    placeholder: `Act for ${name}…`,
    choices,
  }));
  return { lines: ['Skip someone, or act for them. /fight act with as does the same.'], rows: [skips, ...menus] };
}

const skip = command({
  path: 'fight skip',
  about: "GM: skip someone's turn this round",
  gmOnly: true,
  options: { who: optional(characterOption<State>('Who is skipped')), round },
  run: (turn, { who, round }) =>
    inFight(turn, round, (fight) => {
      const { state } = turn;
      if (!who) return { private: standInCard(state, fight) };
      if (fight.held?.who === who.id) return stopLooking(turn, fight, false);
      if (fight.rolling || !undecided(state, fight).some(({ id }) => id === who.id))
        refuse(`The fight is not waiting for ${who.name}. /fight show says who it is waiting for.`);
      addPick(state, fight, who, { action: 'Pass' });
      return announce(turn, `${who.name} is skipped.`);
    }),
});

const end = command({
  path: 'fight end',
  about: 'GM: end the fight',
  gmOnly: true,
  options: {
    outcome: optional(word('How it ends, such as talked down', 'ending', Object.keys(ENDINGS) as Ending[])),
    round,
  },
  run: (turn, { outcome, round }) =>
    inFight(turn, round, (fight) => {
      const { state } = turn;
      const report = new Report();
      if (outcome === 'crippled' || outcome === 'destroyed')
        for (const { foe } of standingIn(state, fight)) foe.fate = outcome;
      const adrift = shipIn(state, fight).conditions.includes(DEAD) ? 'dead in the water' : undefined;
      endFight(state, outcome ?? adrift, report);
      return fightView(turn, report);
    }),
});

export const fightCommands: GameCommand<State>[] = [show, order, go, skip, end];
