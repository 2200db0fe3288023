import { bold } from '../../../core/text.ts';
import { dotted, percent } from '../../../core/words.ts';
import { awayMode } from '../../../table/crew.ts';
import type { Report } from '../../../table/report.ts';
import { tickAtmosphere } from '../hull.ts';
import { hurtHelpers, takeRisk, unhurt } from '../rolls/risk.ts';
import { facesOf, isLost, rollPool } from '../rules.ts';
import { ACTIONS, forbids, isStation, shipDiceEarned } from '../ship-rules.ts';
import { type Fight, type Move, type State, stationDice, type TrophyTurn } from '../state.ts';
import { amongTwoHighest, handLine, sourceWords } from '../words.ts';
import { closeBooks, endFight } from './ending.ts';
import { enemyFires, resolveShot } from './gunnery.ts';
import { addPick, orderedAction, warnings } from './picks.ts';
import { actionPool } from './pools.ts';
import {
  awaited,
  enemiesIn,
  enemyFor,
  gunsOf,
  helpersOf,
  moveOf,
  shipIn,
  standingIn,
  stillToRoll,
  undecided,
} from './roster.ts';
import { type Spender, shipDiceWords, spendByPlan } from './spending.ts';
import { offerTerms } from './terms.ts';

function rollMove(turn: TrophyTurn, fight: Fight, move: Move, report: Report): void {
  const { state } = turn;
  const { action, who } = move;
  const ship = shipIn(state, fight);
  const character = state.characters[who];
  move.rolled = true;
  if (!character || isLost(character)) return;
  const enemy = isStation(action) ? undefined : enemyFor(state, fight, move.vs);
  report.tell('', bold(dotted(character.name, action + (enemy ? ` vs ${enemy.name}` : ''))));
  if (forbids(ship.conditions, action)) {
    report.tell(`${ship.name} is Dead in the Water, so the action is lost.`);
    return;
  }
  if (action === 'Fire' && !enemy) {
    report.tell('There is nothing to fire at.');
    return;
  }

  const helpers = helpersOf(state, fight, who);
  const { pool, sources } = actionPool(state, { ship, character, move, helpers });
  const origin = sourceWords(sources, pool);
  if (action === 'Comms') {
    const comms = { vs: enemy?.id };
    const { outcome, chance = 0 } = takeRisk(turn, character, pool, { helpers, comms }, report);
    report.tell(`${percent(chance)} chance`, origin);
    offerTerms(state, comms, outcome, report);
    return;
  }
  const hand = rollPool(turn.dice, pool);
  if (isStation(action)) {
    const dice = shipDiceEarned(facesOf(hand), stationDice.of(state));
    report.tell(
      handLine(hand, (face) => face >= 4),
      bold(shipDiceWords(dice, action)),
      origin,
    );
    if (dice > 0) fight.held = { who, dice, bonus: 0 };
  } else if (enemy) {
    report.tell(handLine(hand, amongTwoHighest(facesOf(hand))));
    resolveShot(turn, fight, move, enemy, { pool, hand }, report);
    hurtHelpers(state, hand, unhurt(helpers), report);
    report.tell(origin);
  }
}

export function spenderIn(turn: TrophyTurn, fight: Fight, report: Report): Spender | undefined {
  const { held } = fight;
  const move = moveOf(fight, held?.who);
  return held && move && { turn, fight, move, held, report };
}

function endRound(turn: TrophyTurn, fight: Fight, report: Report): void {
  const { state } = turn;
  const ship = shipIn(state, fight);
  tickAtmosphere(ship, report);
  for (const enemy of standingIn(state, fight)) {
    const dice = fight.volleys.find((volley) => volley.ship === enemy.id)?.dice ?? gunsOf(fight, enemy);
    if (dice > 0) enemyFires(turn, fight, enemy, dice, report);
  }
  if (fight.evasion.dice > 0) report.tell(`Unspent, and lost: ${shipDiceWords(fight.evasion.dice, 'Fly')}.`);
  report.tell('', `Round ${fight.round + 1} begins.`);
  Object.assign(fight, {
    round: fight.round + 1,
    picks: [],
    order: fight.order.filter((entry) => ACTIONS.some((action) => action === entry)),
    rolling: false,
    evasion: { dice: 0, dodges: 0 },
    volleys: [],
  } satisfies Partial<Fight>);
}

/** Ends the fight if every enemy in it is beaten. */
function checkVictory(state: State, fight: Fight, report: Report): void {
  const fates = enemiesIn(state, fight).map(({ foe }) => foe.fate);
  if (fates.length > 0 && fates.every(Boolean))
    endFight(state, fates.includes('crippled') ? 'crippled' : 'destroyed', report);
}

/** Rolls on until the round ends, the fight ends, or someone who asked to see their dice is there to spend them. */
function rollOn(turn: TrophyTurn, fight: Fight, report: Report): void {
  const { state } = turn;
  while (state.fight) {
    const spender = spenderIn(turn, fight, report);
    if (spender && spender.held.dice > 0) {
      const idle = spender.move.action === 'Repair' && shipIn(state, fight).conditions.length === 0;
      if (spender.move.look && !idle && awaited(state, fight).length > 0) return;
      spendByPlan(spender);
      continue;
    }
    fight.held = undefined;
    const [move] = stillToRoll(fight);
    if (!move) {
      endRound(turn, fight, report);
      return;
    }
    rollMove(turn, fight, move, report);
    checkVictory(state, fight, report);
  }
}

/** Those who have not picked follow their standing orders, unless they are away and asked to be skipped. */
export function beginRolling(turn: TrophyTurn, fight: Fight, report: Report): void {
  const { state } = turn;
  for (const character of undecided(state, fight)) {
    const action = awayMode(state, character) === 'skip' ? undefined : orderedAction(state, fight, character);
    addPick(state, fight, character, { action: action ?? 'Pass', look: false });
    report.tell(action ? `${character.name} follows standing orders: ${action}.` : `${character.name} is skipped.`);
  }
  closeBooks(state);
  fight.rolling = true;
  report.tell(bold(`Round ${fight.round} is rolled.`), ...warnings(state, fight));
  rollOn(turn, fight, report);
}

/** Plays as far as it can without anyone. A round in which nobody has picked waits for the GM. */
export function moveOn(turn: TrophyTurn, report: Report): void {
  const { state } = turn;
  if (state.fight) checkVictory(state, state.fight, report);
  const { fight } = state;
  if (fight?.rolling) rollOn(turn, fight, report);
  else if (fight && fight.picks.length > 0 && awaited(state, fight).length === 0) beginRolling(turn, fight, report);
}
