import { refuse } from '../../../core/refusal.ts';
import { bold } from '../../../core/text.ts';
import { count, diceCount, track } from '../../../core/words.ts';
import { nameOf } from '../../../table/crew.ts';
import type { Report } from '../../../table/report.ts';
import { takeRisk } from '../rolls/risk.ts';
import { isLost, poolOf, unmarked } from '../rules.ts';
import {
  DEAD,
  forbids,
  fourPlus,
  SHIP_DICE,
  SPENDS,
  type Station,
  type Way,
  waysFrom,
  worstCondition,
} from '../ship-rules.ts';
import type { Character, Fight, Move, Plan, State, TrophyTurn } from '../state.ts';
import { boxTrack, diceFrom, handLine, lightHand, sourceWords } from '../words.ts';
import { endFight } from './ending.ts';
import { shipIn, stillToRoll } from './roster.ts';

/** Ship dice in someone's hand, with all that spending them touches. */
export interface Spender {
  turn: TrophyTurn;
  fight: Fight;
  move: Move;
  held: NonNullable<Fight['held']>;
  report: Report;
}

export const shipDiceWords = (amount: number, station: Station): string =>
  count(amount, `${SHIP_DICE[station]} Die`, `${SHIP_DICE[station]} Dice`);

export const flyAwayTrack = ({ flyAway }: Fight): string => track('Fly Away', flyAway.marked, flyAway.most);

/** The actions that this move's dice could still boost, with the crewmate that it names first. */
function receivers(state: State, fight: Fight, giver: Move, ways: readonly Way[]): Move[] {
  const { conditions } = shipIn(state, fight);
  return stillToRoll(fight)
    .filter(({ action }) => ways.some((way) => SPENDS[way].boosts === action) && !forbids(conditions, action))
    .sort((a, b) => Number(b.who === giver.vs) - Number(a.who === giver.vs));
}

/** Why a die cannot go that way just now, if it cannot. */
export function obstacleToSpending(state: State, fight: Fight, move: Move, way: Way): string | undefined {
  const { boosts, from } = SPENDS[way];
  if (boosts && receivers(state, fight, move, [way]).length === 0) return `no ${boosts} is still to roll`;
  if (way === 'flee' && forbids(shipIn(state, fight).conditions, from)) return `the ship is ${DEAD}`;
  if (from === 'Repair' && shipIn(state, fight).conditions.length === 0) return 'there is nothing to repair';
  return way === 'tool' && fight.held?.dice === 1 ? 'the last die is needed for the repair roll itself' : undefined;
}

function flee({ turn, fight, report }: Spender, dice: number): void {
  const faces = turn.dice.roll(dice, 6);
  const { flyAway } = fight;
  flyAway.marked = Math.min(flyAway.most, flyAway.marked + fourPlus(faces));
  report.tell(
    `Flee, with ${diceCount(dice)}:`,
    handLine(lightHand(faces), (face) => face >= 4),
    flyAwayTrack(fight),
  );
}

function clamp({ turn, fight, move, held, report }: Spender): void {
  const { state } = turn;
  const ship = shipIn(state, fight);
  const mechanic = state.characters[move.who] as Character;
  const condition = ship.conditions.find((marked) => marked === move.condition) ?? worstCondition(ship.conditions);
  if (!condition || isLost(mechanic)) return;
  const sources = [
    { dice: 1, from: SPENDS.clamp.name },
    { dice: held.bonus, from: 'tools and supplies' },
    { dice: Number(move.bargain ?? false), from: "Devil's Bargain" },
  ];
  const pool = poolOf(diceFrom(sources), Number(move.dark ?? false));
  held.bonus = 0;
  report.tell(['Repair roll on ', bold(condition)]);
  takeRisk(turn, mechanic, pool, { repair: { ship: ship.id, condition } }, report);
  report.tell(sourceWords(sources, pool));
}

function tickSupply({ turn, fight, held, report }: Spender, boxes: number): void {
  const { supply, conditions } = shipIn(turn.state, fight);
  const ticked = Math.min(boxes, unmarked(supply));
  if (ticked === 0 || conditions.length === 0) return;
  supply.marked += ticked;
  held.bonus += ticked;
  report.tell(`Supplies: +${diceCount(ticked)} to the repair roll. ${boxTrack('Supply', supply)}`);
}

function spendOn(spender: Spender, way: Way, dice: number): void {
  const { turn, fight, move, held, report } = spender;
  const { name } = SPENDS[way];
  const [receiver] = receivers(turn.state, fight, move, [way]);
  held.dice -= dice;
  if (receiver) {
    receiver.boosts.push(...new Array<Way>(dice).fill(way));
    report.tell(`${name}: +${diceCount(dice)} to ${nameOf(turn.state, receiver.who)}'s ${receiver.action}.`);
  } else if (way === 'evade') {
    fight.evasion.dice += dice;
    report.tell(`${name}: ${diceCount(dice)} banked for this round.`);
  } else if (way === 'tool') {
    held.bonus += dice;
    report.tell(`${name}: +${diceCount(dice)} to the repair roll.`);
  } else if (way === 'flee') flee(spender, dice);
  else for (let roll = 0; roll < dice; roll++) clamp(spender);
}

/** One die for each entry. Like ways go together, and tools before the roll that they boost. */
function spendAll(spender: Spender, ways: readonly Way[]): void {
  const { turn, fight, move, report } = spender;
  for (const way of waysFrom(move.action)) {
    const dice = ways.filter((listed) => listed === way).length;
    if (dice > 0) spendOn(spender, way, dice);
  }
  if (unmarked(fight.flyAway) === 0) endFight(turn.state, 'fled', report);
}

/** A die with no orders goes to the next action that can use it, or else to evasion. Repairs take a roll a Condition. */
function usualWay({ turn, fight, move }: Spender, place: number): Way | undefined {
  const { conditions } = shipIn(turn.state, fight);
  if (move.action === 'Repair')
    return conditions.length === 0 ? undefined : place < conditions.length ? 'clamp' : 'tool';
  const ways = waysFrom(move.action);
  const [next] = receivers(turn.state, fight, move, ways);
  return ways.find((way) => (next ? SPENDS[way].boosts === next.action : way === 'evade'));
}

/** Spends every die as planned. The last way that the plan lists takes the rest. */
export function spendByPlan(spender: Spender): void {
  const { turn, fight, move, held, report } = spender;
  const { spend = [], supply = 0 } = move;
  const ways = Array.from({ length: held.dice }, (_, place) => {
    const planned = spend[place] ?? spend.at(-1);
    return planned && !obstacleToSpending(turn.state, fight, move, planned) ? planned : usualWay(spender, place);
  }).filter((way) => way !== undefined);
  if (ways.includes('tool') && !ways.includes('clamp')) ways[0] = 'clamp';
  if (ways.includes('clamp')) tickSupply(spender, supply);
  spendAll(spender, ways);
  if (held.dice > 0) report.tell(`Nobody can use ${shipDiceWords(held.dice, move.action as Station)}.`);
  held.dice = 0;
}

/** Spends just the dice that someone names, having seen them. */
export function spendByChoice(spender: Spender, { spend = [], supply = 0 }: Plan): void {
  const { turn, fight, move, held } = spender;
  const name = nameOf(turn.state, move.who);
  if (spend.length > held.dice)
    refuse(
      `${name} has ${shipDiceWords(held.dice, move.action as Station)}, and that would spend ${spend.length}. List fewer.`,
    );
  if (spend.length === held.dice && spend.includes('tool') && !spend.includes('clamp'))
    refuse('That leaves no die for the repair roll itself. Spend one on clamp.');
  for (const way of spend) {
    const obstacle = obstacleToSpending(turn.state, fight, move, way);
    if (obstacle) refuse(`${SPENDS[way].name} would be wasted: ${obstacle}. Spend the die another way.`);
  }
  tickSupply(spender, supply);
  spendAll(spender, spend);
}
