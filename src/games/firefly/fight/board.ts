import { scan } from '../../../core/sheets.ts';
import { bold, plainText, type Text } from '../../../core/text.ts';
import type { Button, Card, Row, Section, View } from '../../../core/view.ts';
import { dotted, list, shortened, signed } from '../../../core/words.ts';
import { awayMode, nameOf } from '../../../table/crew.ts';
import type { Wait } from '../../../table/game.ts';
import { BOARD, roundKey } from '../../../table/rounds.ts';
import type { Account } from '../account.ts';
import { openLifeWords, testButtons } from '../harm.ts';
import { chanceToPass, checkFor } from '../rolls/check.ts';
import { MORTAL } from '../rules.ts';
import { faultName, hullOf, levelOf, readyWeapons } from '../ship/numbers.ts';
import { describeWeapon } from '../ship/summary.ts';
import { type Body, type Fight, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { describePlan } from './plans.ts';
import { activeShips, actorsOn, awaited, isDecided, plansOf } from './roster.ts';

export function fightWaits(state: State): Wait[] {
  const { fight } = state;
  const bodies = fight ? awaited(state, fight) : [];
  if (!fight || bodies.length === 0) return [];
  const characters = bodies.filter(({ npc }) => !npc).map(({ id }) => id);
  const gm = bodies.some(({ npc }) => npc);
  return [{ key: roundKey(fight), board: 'fight', what: `Fight, round ${fight.round}`, characters, gm, show: BOARD }];
}

export function declaration(state: State, fight: Fight, body: Body): string {
  const plans = plansOf(fight, body).map((plan) => describePlan(state, plan));
  if (plans.length > 0) return `${body.name}: ${body.hidden ? 'ready' : list(plans)}`;
  return `${body.name}: ${isPerson(body) && awayMode(state, body) ? 'away' : 'to declare'}`;
}

/** A GM's ship with Structure and crew of 8 together would otherwise be shot at for ever. */
const outlastsAnyHit = (state: State, ship: Ship): boolean =>
  ship.npc &&
  hullOf(ship) <= MORTAL &&
  chanceToPass(checkFor(state, { roller: ship, ship, action: 'Destruction test' })) === 1;

function shipSection(state: State, fight: Fight, ship: Ship, place: number): Section {
  const initiative = fight.ships.find((entry) => entry.ship === ship.id)?.initiative;
  const holds = fight.holds.filter(({ held }) => held === ship.id).map(({ by }) => `Held by ${nameOf(state, by)}`);
  const aims = scan(state.aims).filter((aim) => aim.ship === ship.id);
  const goesOn = !isDecided(state, fight);
  const details = [
    ship.faults.length > 0 && `Faults: ${ship.faults.map(faultName).join(', ')}`,
    ship.testsOwed > 0 && 'Owes a destruction test, due before this round plays out',
    goesOn &&
      outlastsAnyHit(state, ship) &&
      'A hulk that cannot fail its destruction test. The GM can press “more”, then Surrender',
    !ship.approved && 'Its build is not approved',
    ...aims.map(({ at, levels }) => `Aim ${signed(levels)}${at ? ` at ${nameOf(state, at)}` : ''}`),
  ].filter((line) => line !== false);
  return {
    heading: dotted(`${place}. ${ship.name}`, goesOn && !ship.hidden && `order ${initiative}`),
    lines: [
      openLifeWords(ship),
      ...holds,
      ...(ship.hidden ? [] : details),
      ...(goesOn ? actorsOn(state, ship) : []).map((body) => declaration(state, fight, body)),
    ],
  };
}

function crewRows(ships: readonly Ship[], fight: Fight): Row[] {
  const round = roundKey(fight);
  const armed = ships.flatMap((ship) => [...new Set(readyWeapons(ship))].map((weapon) => ({ ship, weapon })));
  const offered = {
    Evade: true,
    Fire: armed.length > 0,
    'Evade and fire': armed.length > 0,
    Aim: armed.length > 0,
    Shields: ships.some((ship) => levelOf(ship, 'Active Shields') > 0),
    Tractor: ships.some((ship) => levelOf(ship, 'Tractor Beam') > 0),
    Repair: ships.some(({ damage, faults }) => damage > 0 || faults.length > 0),
    Flee: true,
    Ram: true,
    Pass: true,
  };
  const buttons = Object.entries(offered).flatMap(([action, shown]): Button[] =>
    shown ? [{ label: action, path: 'fight act', args: { action, round }, tone: 'primary' }] : [],
  );
  const choices = armed.map(({ ship, weapon }) => ({
    label: weapon,
    value: weapon,
    detail: describeWeapon(ship, weapon),
  }));
  const menu = {
    path: 'fight act',
    args: { action: 'Fire', round },
    fills: 'with',
    placeholder: 'Fire a weapon',
    choices,
  };
  return ships.length === 0 ? [] : [buttons, armed.length > 1 ? menu : []];
}

/** One press for each usual move of the next enemy. They are the same for every ship, so they give nothing away. */
function enemyRow(state: State, fight: Fight): Button[] {
  const next = awaited(state, fight).find((body) => !isPerson(body));
  if (!next) return [];
  const args = { enemy: next.id, round: roundKey(fight) };
  const label = (words: string): string => `${shortened(next.name, 16)}: ${words.toLowerCase()}`;
  return [
    ...['Fire', 'Evade and fire', 'Evade', 'Flee'].map(
      (action): Button => ({ label: label(action), path: 'fight enemy', args: { ...args, action }, tone: 'danger' }),
    ),
    { label: label('more'), path: 'fight moves', args },
  ];
}

export function boardRows(state: State, fight: Fight): Row[] {
  const args = { round: roundKey(fight) };
  const crewShips = activeShips(state, fight).filter(({ npc }) => !npc);
  const tests = crewShips.flatMap(testButtons);
  const end = { label: 'GM: end', path: 'fight end', args };
  if (isDecided(state, fight)) return [[...tests, end]];
  return [
    ...crewRows(crewShips, fight),
    enemyRow(state, fight),
    [...tests, { label: 'GM: go', path: 'fight go', args }, end],
  ];
}

export function waitingLine(state: State, fight: Fight): string {
  const names = awaited(state, fight).map(({ name }) => name);
  if (names.length > 0) return `Waiting for ${list(names)}.`;
  return isDecided(state, fight)
    ? 'Only one side is left. The GM can end the fight.'
    : 'Nobody is awaited. The GM can go on.';
}

export function boardCard(state: State, fight: Fight): Card {
  const out = fight.ships.flatMap(({ ship, fled, removed }) => {
    const fate = removed ? 'taken out by the GM' : fled ? 'fled' : state.ships[ship]?.destroyed && 'destroyed';
    return fate ? [`${nameOf(state, ship)}: ${fate}`] : [];
  });
  return {
    title: `Fight · round ${fight.round}`,
    lines: [waitingLine(state, fight)],
    sections: [
      ...activeShips(state, fight).map((ship, index) => shipSection(state, fight, ship, index + 1)),
      { heading: 'Out of the fight', lines: out },
    ],
    rows: boardRows(state, fight),
    self: { path: 'fight show' },
    board: 'fight',
  };
}

/** What has just happened, and under it the board. All its pages post, since turning one would lose the account. */
export function boardView(turn: FireflyTurn, fight: Fight, account: Account): View {
  const { title = '', ...board } = boardCard(turn.state, fight);
  const view = account.view(turn);
  const told = account.card();
  const lines: Text[] = [...told.lines, '', bold(title), ...board.lines];
  return {
    ...view,
    public: { ...board, lines, rows: [...(board.rows ?? []), ...(told.rows ?? [])], self: undefined },
    private: view.private && plainText(view.private.lines) !== plainText(told.lines) ? view.private : undefined,
    log: account.words(),
  };
}
