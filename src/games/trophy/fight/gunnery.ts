import { insert } from '../../../core/sheets.ts';
import { bold, type Text } from '../../../core/text.ts';
import { count, dotted, percent } from '../../../core/words.ts';
import type { Report } from '../../../table/report.ts';
import { chanceThat } from '../chances.ts';
import { threaten, wearDown } from '../hull.ts';
import { facesOf, type Hand, type Pool, poolOf, rollPool, showing, twoHighest, weakPointHits } from '../rules.ts';
import { beats, enduranceLeft, fourPlus } from '../ship-rules.ts';
import { type Enemy, enduranceRule, type Fight, type Move, type State, sixesRule, type TrophyTurn } from '../state.ts';
import { handLine, lightHand } from '../words.ts';
import { shipIn } from './roster.ts';

const chanceToBeat = (state: State, pool: Pool, endurance: number): number => {
  const needs = enduranceRule.of(state);
  return chanceThat(pool, (faces) => beats(faces, endurance, needs));
};

function wearWithSixes(turn: TrophyTurn, enemy: Enemy, sixes: number, report: Report): void {
  let wear = sixes;
  if (sixesRule.of(turn.state) === 'reroll') {
    const faces = turn.dice.roll(sixes, 6);
    report.tell(
      'Each 6 is rolled again:',
      handLine(lightHand(faces), (face) => face >= 4),
    );
    wear = fourPlus(faces);
  }
  if (wear > 0) wearDown(enemy, wear, report);
}

function beat(turn: TrophyTurn, { who, destroy }: Move, enemy: Enemy, report: Report): void {
  enemy.foe.fate = destroy ? 'destroyed' : 'crippled';
  const line = `${enemy.name} is ${enemy.foe.fate}.`;
  report.tell(bold(line));
  report.turningPoint(line);
  if (destroy) return;
  const offer = insert(turn.state.verdicts, { id: turn.newId(), holder: who, ship: enemy.id }).id;
  report.offer({ label: `Destroy ${enemy.name}`, path: 'verdict', args: { offer }, tone: 'danger' });
}

function strikeWeakPoint(turn: TrophyTurn, fight: Fight, hits: number, report: Report): void {
  report.tell(`Weak Point ${fight.weakPoint} is struck, which threatens ${count(hits, 'Condition')}.`);
  threaten(turn, shipIn(turn.state, fight), hits, report);
}

export function resolveShot(
  turn: TrophyTurn,
  fight: Fight,
  move: Move,
  enemy: Enemy,
  shot: { pool: Pool; hand: Hand },
  report: Report,
): void {
  const faces = facesOf(shot.hand);
  const endurance = enduranceLeft(enemy.foe);
  const against = dotted(
    `${twoHighest(faces)} against Endurance ${endurance}`,
    `${percent(chanceToBeat(turn.state, shot.pool, endurance))} chance`,
  );
  if (enemy.hidden) report.veil([`${twoHighest(faces)} against a hidden Endurance`], [against]);
  else report.tell(against);

  if (beats(faces, endurance, enduranceRule.of(turn.state))) beat(turn, move, enemy, report);
  else {
    report.tell(bold(`${enemy.name} holds.`));
    if (faces.includes(6)) wearWithSixes(turn, enemy, showing(faces, 6), report);
  }
  const hits = weakPointHits(shot.hand.dark, [fight.weakPoint]);
  if (hits > 0) strikeWeakPoint(turn, fight, hits, report);
}

/** Dark dice against the Weak Point. */
export function enemyFires(turn: TrophyTurn, fight: Fight, enemy: Enemy, dice: number, report: Report): void {
  const hand = rollPool(turn.dice, poolOf(0, dice));
  const heading = bold(`${enemy.name} fires`);
  const lines: Text[] = ['', heading, handLine(hand, (face) => face === fight.weakPoint)];
  if (enemy.hidden) report.veil(['', heading], lines);
  else report.tell(...lines);
  const hits = weakPointHits(hand.dark, [fight.weakPoint]);
  if (hits > 0) strikeWeakPoint(turn, fight, hits, report);
  else report.tell(`It misses Weak Point ${fight.weakPoint}.`);
}
