import { refuse } from '../../core/refusal.ts';
import { removeWhere } from '../../core/sheets.ts';
import { bold } from '../../core/text.ts';
import type { Button, Card } from '../../core/view.ts';
import { dotted, list } from '../../core/words.ts';
import { awayMode, crewOf, isCharacter, sheetById } from '../../table/crew.ts';
import type { Wait } from '../../table/game.ts';
import type { Report } from '../../table/report.ts';
import { BOARD, roundKey } from '../../table/rounds.ts';
import { silencedShip, woundLine } from './fighters.ts';
import { rollSkill } from './rolls.ts';
import { isDown, USUAL_TARGET } from './rules.ts';
import type { Character, Fight, Fighter, State, SublightTurn } from './state.ts';

const MOST_ATTACK_BUTTONS = 5;

export function requireFight({ fight }: State): Fight {
  return fight ?? refuse('There is no fight. Start one with /fight start, or just /roll Fight with vs.');
}

export const enemiesIn = (state: State, fight: Fight): Fighter[] =>
  fight.enemies.flatMap((id) => sheetById(state, id) ?? []);

/** The standing enemies that this fighter could attack; none if they are an enemy themselves. */
export const foesOf = (state: State, fight: Fight, { id }: Readonly<Fighter>): Fighter[] =>
  fight.enemies.includes(id) ? [] : enemiesIn(state, fight).filter((enemy) => !isDown(enemy));

export function crewIn(state: State, fight: Fight): readonly Readonly<Character>[] {
  return crewOf(state).filter(({ id }) => !fight.absent.includes(id) && !fight.enemies.includes(id));
}

/** Against an enemy ship, the crew's own ships are on the board too. */
export const shipsFight = (state: State, fight: Fight): boolean => fight.enemies.some((id) => id in state.ships);

export function takesPart(state: State, fight: Fight, id: string): boolean {
  return fight.enemies.includes(id) || crewIn(state, fight).some((character) => character.id === id);
}

/** Everyone standing who has not acted, except those whose players are away. */
export function awaited(state: State, fight: Fight): Readonly<Fighter>[] {
  return [...crewIn(state, fight), ...enemiesIn(state, fight)].filter(
    (fighter) =>
      !isDown(fighter) && !fight.acted.includes(fighter.id) && !(isCharacter(fighter) && awayMode(state, fighter)),
  );
}

/** There is no initiative, so going twice is noted and not stopped. */
export function takeTurn(turn: SublightTurn, fighter: Fighter, report: Report): void {
  const { fight } = turn.state;
  if (!fight || !takesPart(turn.state, fight, fighter.id)) return;
  if (fight.acted.includes(fighter.id)) report.tell(`${fighter.name} has already acted this round.`);
  else fight.acted.push(fighter.id);
  moveOn(turn, report);
  report.offer(BOARD);
}

const isWon = (state: State, fight: Fight): boolean =>
  fight.enemies.length > 0 && enemiesIn(state, fight).every(isDown);

/** Begins the next round once nobody is awaited, unless there is nobody left to fight. */
export function moveOn(turn: SublightTurn, report: Report): void {
  const { state } = turn;
  const { fight } = state;
  if (!fight) return;
  const roundIsOver = fight.acted.length > 0 && awaited(state, fight).length === 0;
  if (roundIsOver && !isWon(state, fight)) nextRound(turn, fight, report);
  if (isWon(state, fight)) {
    report.tell('Every enemy is down.');
    report.offer({ label: 'End the fight', path: 'fight end', args: { round: roundKey(fight) } });
  }
}

export function nextRound(turn: SublightTurn, fight: Fight, report: Report): void {
  const { state } = turn;
  for (const { id } of crewIn(state, fight)) {
    const character = state.characters[id];
    const vs = character && foesOf(state, fight, character).find((foe) => !silencedShip(state, character, foe));
    if (!character || !vs || fight.acted.includes(id) || isDown(character) || character.skills.Fight === 0) continue;
    if (awayMode(state, character) !== 'orders' || !character.orders.includes('attack')) continue;
    report.tell('', bold(`${character.name} attacks ${vs.name}, on standing orders`));
    rollSkill(turn, { roller: character, skill: 'Fight', target: USUAL_TARGET, vs }, report);
  }
  fight.round++;
  fight.acted = [];
  report.tell(`Round ${fight.round} begins.`);
}

export function lapseGifts(state: State): string[] {
  return removeWhere(state.gifts).length > 0 ? ['Unused Help dice lapse.'] : [];
}

export function fightWaits(state: State): Wait[] {
  const { fight } = state;
  if (!fight) return [];
  const wait = { key: roundKey(fight), board: 'fight', what: `Fight, round ${fight.round}` };
  if (isWon(state, fight)) return [{ ...wait, characters: [], gm: true }];
  const fighters = awaited(state, fight);
  if (fighters.length === 0) return [];
  const characters = fighters.filter(({ npc }) => !npc).map(({ id }) => id);
  return [{ ...wait, characters, gm: fighters.some(({ npc }) => npc) }];
}

function waitingLine(state: State, fight: Fight): string {
  if (isWon(state, fight)) return 'Waiting for the GM to end the fight, or to add an enemy.';
  const waiting = awaited(state, fight).map(({ name }) => name);
  return waiting.length > 0
    ? `Waiting for ${list(waiting)}, in any order.`
    : 'Nobody is left to act. The GM can end the fight.';
}

export function boardCard(state: State, fight: Fight): Card {
  const round = roundKey(fight);
  const enemies = enemiesIn(state, fight);
  const ships = shipsFight(state, fight) ? Object.values(state.ships).filter(({ npc }) => !npc) : [];
  const line = (fighter: Readonly<Fighter>): string =>
    dotted(
      woundLine(fighter),
      fight.acted.includes(fighter.id) && 'has acted',
      isCharacter(fighter) && awayMode(state, fighter) && 'away',
    );
  const standing = enemies.filter((enemy) => !isDown(enemy));
  const act = (label: string, action: string, vs?: string): Button => ({
    label,
    path: 'fight act',
    args: { action, vs, round },
  });
  const attack = { path: 'fight act', args: { action: 'Fight', round }, fills: 'vs', placeholder: 'Attack…' };
  return {
    title: `Fight · round ${fight.round}`,
    lines: [waitingLine(state, fight)],
    sections: [
      { heading: 'Crew', lines: [...crewIn(state, fight), ...ships].map(line) },
      { heading: 'Enemies', lines: enemies.map(line) },
    ],
    rows: [
      standing.length === 0 ? [act('Fight', 'Fight')] : [],
      standing.length <= MOST_ATTACK_BUTTONS
        ? standing.map(({ id, name }) => ({ ...act(`Attack ${name}`, 'Fight', id), tone: 'danger' }))
        : { ...attack, choices: standing.map(({ id, name }) => ({ label: name, value: id })) },
      ['Talk', 'Drive', 'Heal', 'Fix', 'Help'].map((action) => act(action, action)),
      [
        act('Pass', 'Pass'),
        { label: 'GM: enemy attacks', path: 'fight enemy', args: { round }, disabled: standing.length === 0 },
        { label: 'GM: next round', path: 'fight go', args: { round } },
        { label: 'GM: end', path: 'fight end', args: { round } },
      ],
    ],
    self: { path: 'fight show' },
    board: 'fight',
  };
}
