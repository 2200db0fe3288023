import { insert } from '../../core/sheets.ts';
import { bold } from '../../core/text.ts';
import type { Button } from '../../core/view.ts';
import { count, dotted, track } from '../../core/words.ts';
import type { Report } from '../../table/report.ts';
import { unmarked } from './rules.ts';
import {
  ATMOSPHERE_SEGMENTS,
  CONDITIONS,
  type Condition,
  DEAD,
  EFFECTS,
  enduranceLeft,
  fourPlus,
  nextCondition,
} from './ship-rules.ts';
import type { Enemy, Fight, Ship, TrophyTurn } from './state.ts';
import { boxTrack, handLine, lightHand } from './words.ts';

const OTHER_NAMES: Readonly<Partial<Record<Condition, string[]>>> = {
  'Engines hit': ['engines take a hit', 'engine'],
  'Targeting malfunction': ['targeting system malfunction'],
  'Drive damaged': ['drive system damaged'],
  'Systems damaged': ["ship's systems damage", 'systems'],
};

export const conditionNames = (condition: Condition): string[] => [condition, ...(OTHER_NAMES[condition] ?? [])];
export const conditionWords = (condition: Condition): string => `${condition} (${EFFECTS[condition].effect})`;
export const isAirless = ({ atmosphere }: Readonly<Ship>): boolean => atmosphere === ATMOSPHERE_SEGMENTS;
export const atmosphereTrack = (filled: number): string => track('Atmosphere', filled, ATMOSPHERE_SEGMENTS);

export const consequenceButton = (ship: Readonly<Ship>): Button => ({
  label: isAirless(ship) ? 'GM: name the consequence' : 'GM: swap the clock',
  path: 'consequence',
  args: { ship: ship.id },
});

export function tickAtmosphere(ship: Ship, report: Report): void {
  if (ship.atmosphere === undefined || isAirless(ship)) return;
  ship.atmosphere++;
  report.tell(`Air is leaking: ${atmosphereTrack(ship.atmosphere)}`);
  if (!isAirless(ship)) return;
  report.tell(bold('The air is gone. GM: what is the consequence?'));
  report.offer(consequenceButton(ship));
  report.turningPoint(`${ship.name}'s air is gone.`);
}

function setConditions(ship: Ship, marked: readonly Condition[]): void {
  if (marked.includes(DEAD) && !ship.conditions.includes(DEAD)) ship.atmosphere = 0;
  if (!marked.includes(DEAD)) Object.assign(ship, { atmosphere: undefined, consequence: undefined });
  ship.conditions = CONDITIONS.filter((condition) => marked.includes(condition));
}

export function clearCondition(ship: Ship, condition: Condition): void {
  setConditions(
    ship,
    ship.conditions.filter((marked) => marked !== condition),
  );
}

/** Hits that nothing has stopped. `first` is a Condition that the GM has named. */
export function markConditions(ship: Ship, hits: number, report: Report, first?: Condition): void {
  const clockRuns = ship.atmosphere !== undefined && !isAirless(ship);
  if (!nextCondition(ship.conditions) && !clockRuns)
    report.tell(`${ship.name} has every Condition already, so the GM says what this hit does.`);
  for (let hit = 0; hit < hits; hit++) {
    tickAtmosphere(ship, report);
    const condition = first && !ship.conditions.includes(first) ? first : nextCondition(ship.conditions);
    if (!condition) continue;
    setConditions(ship, [...ship.conditions, condition]);
    report.tell([`${ship.name}: `, bold(conditionWords(condition))]);
    if (condition !== DEAD) continue;
    report.tell(`The clock starts: ${atmosphereTrack(0)}`);
    report.offer(consequenceButton(ship));
    report.turningPoint(`${ship.name} is ${DEAD}.`);
  }
}

function evade(turn: TrophyTurn, { evasion }: Fight, threats: number, report: Report): number {
  if (evasion.dice + evasion.dodges === 0) return 0;
  if (evasion.dice > 0) {
    const faces = turn.dice.roll(evasion.dice, 6);
    report.tell(
      'Evasive maneuvers:',
      handLine(lightHand(faces), (face) => face >= 4),
    );
    evasion.dodges += fourPlus(faces);
    evasion.dice = 0;
  }
  const prevented = Math.min(threats, evasion.dodges);
  evasion.dodges -= prevented;
  report.tell(`Evasion prevents ${count(prevented, 'Condition')}.`);
  return prevented;
}

/** Conditions from one roll meet evasion first, then armour, one point of which stops them all. */
export function threaten(turn: TrophyTurn, ship: Ship, threats: number, report: Report, first?: Condition): void {
  const { state } = turn;
  const fight = state.fight?.ship === ship.id ? state.fight : undefined;
  const hits = threats - (fight ? evade(turn, fight, threats, report) : 0);
  if (hits === 0) return;
  if (unmarked(ship.armour) === 0 || fight?.picks.some(({ saveArmour }) => saveArmour)) {
    markConditions(ship, hits, report, first);
    return;
  }
  ship.armour.marked++;
  const offer = insert(state.deflections, { id: turn.newId(), holder: ship.id, hits, first }).id;
  report.tell(`Armour stops ${count(hits, 'Condition')}: ${boxTrack('Armour', ship.armour)}`);
  report.offer({ label: 'Take the armour back', path: 'deflection', args: { offer } });
}

const enduranceTrack = ({ foe }: Readonly<Enemy>): string => track('Endurance', enduranceLeft(foe), foe.endurance);

export const enemyStatus = (enemy: Readonly<Enemy>): string =>
  dotted(enduranceTrack(enemy), enemy.foe.guns > 0 && `Guns ${enemy.foe.guns}`, enemy.foe.fate);

/** A negative amount restores it. Players are not told where a hidden Endurance stands, or that it can fall no further. */
export function wearDown(enemy: Enemy, amount: number, report: Report): void {
  const { foe, name } = enemy;
  foe.worn = Math.max(0, foe.endurance - enduranceLeft({ ...foe, worn: foe.worn + amount }));
  const line = `${name}: ${enduranceTrack(enemy)}`;
  if (enemy.hidden) report.veil([`${name} ${amount > 0 ? 'is worn down' : 'recovers'}.`], [line]);
  else report.tell(line);
}
