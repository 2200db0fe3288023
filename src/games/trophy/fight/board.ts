import { bold, plainText, type Text } from '../../../core/text.ts';
import { type Button, type Card, isMenu, type View } from '../../../core/view.ts';
import { diceCount, dotted, list } from '../../../core/words.ts';
import { undoButton } from '../../../table/cards.ts';
import { awayMode, nameOf } from '../../../table/crew.ts';
import type { Wait } from '../../../table/game.ts';
import type { Report } from '../../../table/report.ts';
import { roundKey } from '../../../table/rounds.ts';
import { enemyStatus, isAirless } from '../hull.ts';
import { shipStatus } from '../sheets/ship.ts';
import { isStation } from '../ship-rules.ts';
import type { Enemy, Fight, Move, State, TrophyTurn } from '../state.ts';
import { ruinTrack, SOURCES } from '../words.ts';
import { boardRows } from './controls.ts';
import { warnings } from './picks.ts';
import { planWords } from './plan.ts';
import { awaited, crewIn, enemiesIn, gunsOf, inOrder, moveOf, shipIn } from './roster.ts';
import { flyAwayTrack, shipDiceWords } from './spending.ts';

export function fightWaits(state: State): Wait[] {
  const { fight } = state;
  if (!fight) return [];
  const characters = awaited(state, fight).map(({ id }) => id);
  const gm = characters.length === 0 || isAirless(shipIn(state, fight));
  const key = roundKey(fight) + (fight.held?.who ?? '');
  return [{ key, board: 'fight', what: `Fight, round ${fight.round}`, characters, gm }];
}

export function waitingLine(state: State, fight: Fight): string {
  const names = list(awaited(state, fight).map(({ name }) => name));
  const action = moveOf(fight, fight.held?.who)?.action;
  if (fight.held && action && isStation(action))
    return `Waiting for ${names} to spend ${shipDiceWords(fight.held.dice, action)}.`;
  return names ? `Waiting for ${names}.` : 'Waiting for the GM to say go, or to end the fight.';
}

export function moveWords(state: State, move: Move): string {
  const { action, vs } = move;
  const plan = planWords(move).join(', ');
  const aim = vs ? `${action === 'Help' ? '' : isStation(action) ? ' for' : ' vs'} ${nameOf(state, vs)}` : '';
  return `${action}${aim}${plan && ` (${plan})`}`;
}

function crewLines(state: State, fight: Fight): Text[] {
  const crew = crewIn(state, fight);
  const line = (id: string, doing: string): Text[] => {
    const character = crew.find((member) => member.id === id);
    return character ? [[bold(character.name), `: ${dotted(doing, ruinTrack(character))}`]] : [];
  };
  return [
    ...inOrder(fight).flatMap((move) =>
      line(
        move.who,
        dotted(
          moveWords(state, move),
          move.boosts.length > 0 && `+${diceCount(move.boosts.length)}`,
          move.rolled && 'rolled',
        ),
      ),
    ),
    ...crew.flatMap((member) =>
      moveOf(fight, member.id) ? [] : line(member.id, awayMode(state, member) ? 'away' : 'to pick'),
    ),
  ];
}

function enemyLine(fight: Fight, enemy: Enemy, open: boolean): Text {
  const { name, foe } = enemy;
  const called = fight.volleys.find(({ ship }) => ship === enemy.id)?.dice;
  if (!open) return [bold(name), `: ${dotted('numbers hidden', foe.fate)}`];
  const dice = foe.fate ? 0 : (called ?? gunsOf(fight, enemy));
  return [bold(name), `: ${dotted(enemyStatus(enemy), dice > 0 && `fires ${diceCount(dice)} this round`)}`];
}

/** `alone` says that the message holds nothing but the board, so a pick may redraw it in place. */
export function boardCard(state: State, fight: Fight, alone: boolean = true): Card {
  const ship = shipIn(state, fight);
  const banked = fight.evasion.dice + fight.evasion.dodges;
  return {
    title: `Fight · round ${fight.round}`,
    lines: [
      bold(waitingLine(state, fight)),
      ...(isAirless(ship) ? ['The air is gone: waiting for the GM to name the consequence.'] : []),
      ...(fight.rolling ? [] : warnings(state, fight)),
    ],
    sections: [
      { heading: 'Crew, in order', lines: crewLines(state, fight) },
      {
        heading: ship.name,
        lines: [
          dotted(`Weak Point ${fight.weakPoint}`, flyAwayTrack(fight), banked > 0 && `Evasion ${banked}`),
          ...shipStatus(ship),
        ],
      },
      { heading: 'Enemies', lines: enemiesIn(state, fight).map((enemy) => enemyLine(fight, enemy, !enemy.hidden)) },
    ],
    rows: boardRows(state, fight, alone),
    self: { path: 'fight show' },
    board: 'fight',
  };
}

/** For a GM, the numbers that the board leaves out. */
export function hiddenCard({ state, actor }: TrophyTurn, fight: Fight): Card | undefined {
  const hidden = actor.isGm ? enemiesIn(state, fight).filter((enemy) => enemy.hidden) : [];
  if (hidden.length === 0) return undefined;
  return { title: 'Hidden from the players', lines: hidden.map((enemy) => enemyLine(fight, enemy, true)) };
}

const SHIP: Button = { label: 'Ship', path: 'ship show' };

/** A mechanic's later repair roll replaces the chance to push or help an earlier one. */
const stillApplies = ({ risks }: State, { path, args }: Button): boolean =>
  (path !== 'push' && path !== 'help') || String(args?.offer) in risks;

/** Recaps show only the start of an entry, so the turning points lead. Where the dice came from is left out. */
function logWords(report: Report): string {
  const { headlines } = report;
  const told = report.card().lines.map(plainText);
  return [...headlines, ...told.filter((line) => line && !line.startsWith(SOURCES) && !headlines.includes(line))].join(
    '\n',
  );
}

/** What has just happened, above the board as it now stands. */
export function fightView(turn: TrophyTurn, report: Report): View {
  const { state } = turn;
  const { fight } = state;
  const view = report.view(turn);
  const told = report.card();
  const log = logWords(report);
  const offered = (told.rows ?? []).map((row) =>
    isMenu(row) ? row : row.filter((button) => stillApplies(state, button)),
  );
  const privately = view.private && { lines: view.private.lines };
  if (!fight) {
    const rows = [...offered, [SHIP, undoButton(turn)]];
    return { ...view, public: { title: 'Fight over', lines: told.lines, rows }, private: privately, log };
  }
  const board = boardCard(state, fight, false);
  const lines = [...told.lines, ...board.lines];
  return {
    ...view,
    public: { ...board, lines, rows: [...offered, ...(board.rows ?? [])], self: undefined },
    private: privately,
    log,
  };
}
