import { scan } from '../../../core/sheets.ts';
import { bestAt } from '../crew/aboard.ts';
import { hardToKillOf, lifeOf, skillOf } from '../crew/numbers.ts';
import {
  consciousnessPenalty,
  DRAMA_BONUS,
  manoeuvrePenalty,
  PILOT_FIRING,
  survivalPenalty,
  woundPenalty,
} from '../rules.ts';
import { type QualityName, WEAPONS } from '../ship/catalogue.ts';
import { hasFault, hullOf, levelOf, pilotingOf, speedOf, structureOf, wearOf } from '../ship/numbers.ts';
import { type Character, isPerson, type Ship, type State } from '../state.ts';
import { ACTIONS, type Aid, isBodyTest, isShot, SKILL_AIDS } from './actions.ts';
import { type Attempt, shipTarget, type Term } from './attempt.ts';
import type { Traits } from './traits.ts';

/** A term that is named only when it counts for something. */
const ifAny = (name: string, value: number | undefined | false): Term[] => (value ? [{ name, value }] : []);
const quality = (ship: Ship, name: QualityName): Term[] => ifAny(name, levelOf(ship, name));
const damage = (ship: Ship): Term[] => ifAny('Ship damage', manoeuvrePenalty(hullOf(ship)));

function electronics(ship: Ship, name: 'Computers' | 'Sensors'): Term[] {
  const level = levelOf(ship, name);
  const out = level > 0 && hasFault(ship, 'Computers and sensors');
  return out ? [{ name: `Ship's ${name} out`, value: 0 }] : ifAny(`Ship's ${name}`, level);
}

const AIDS: Readonly<Record<Aid, (ship: Ship) => Term[]>> = {
  piloting: (ship) => [{ name: 'Piloting', value: pilotingOf(ship) }, ...damage(ship)],
  speed: (ship) => [{ name: 'Speed', value: speedOf(ship) }, ...damage(ship)],
  sensors: (ship) => electronics(ship, 'Sensors'),
  computers: (ship) => electronics(ship, 'Computers'),
  medbay: (ship) => quality(ship, 'MedBay'),
  damageControl: (ship) => quality(ship, 'Damage Control'),
  clutter: (ship) => quality(ship, 'Clutter'),
  hiding: (ship) => quality(ship, 'Secret Compartments'),
};

function traitTerms(character: Character, { attributes, skill }: Traits): Term[] {
  return [
    ...attributes.map((name) => ({ name, value: character.attributes[name] })),
    ...(skill ? [{ name: skill, value: skillOf(character, skill) }] : []),
  ];
}

function personTerms(character: Character, { action, traits }: Attempt): Term[] {
  const life = lifeOf(character);
  if (isBodyTest(action)) {
    const grit = traitTerms(character, { attributes: ['Willpower', 'Constitution'] });
    if (action === 'Consciousness test') return [...grit, ...ifAny('Below 0', consciousnessPenalty(life))];
    return [...grit, ...ifAny('Hard to Kill', hardToKillOf(character)), ...ifAny('Below 0', survivalPenalty(life))];
  }
  const pair = action && ACTIONS[action].traits;
  const rolled = pair ? { attributes: [pair[0]], skill: pair[1] } : (traits ?? { attributes: [] });
  return [...traitTerms(character, rolled), ...ifAny('Wounds', woundPenalty(life))];
}

function shipTerms(state: State, ship: Ship, { action }: Attempt): Term[] {
  const crew = { name: 'Crew', value: ship.crew };
  if (action === 'Autopilot') return [{ name: 'Autopilot', value: 2 * levelOf(ship, 'Autopilot') }];
  if (action !== 'Wear check' && action !== 'Destruction test') return [crew];
  const mechanic = bestAt(state, ship, 'Fixit');
  const fixit = ship.npc ? [crew] : ifAny(`${mechanic?.name}'s Fixit`, mechanic && skillOf(mechanic, 'Fixit'));
  if (action === 'Wear check') return [{ name: 'Wear and Tear', value: wearOf(ship) }, ...fixit];
  return [{ name: 'Structure', value: structureOf(ship) }, ...fixit, ...quality(ship, 'Hard to Kill')];
}

/** The aims that this shot would use up. Only the best of them counts. */
export function aimsFor(state: State, { action, ship, vs, secret }: Attempt): State['aims'][string][] {
  if (secret || !isShot(action)) return [];
  return scan(state.aims).filter((aim) => aim.ship === ship?.id && (aim.at === undefined || aim.at === vs?.id));
}

export const aimOf = (state: State, attempt: Attempt): number =>
  Math.max(0, ...aimsFor(state, attempt).map(({ levels }) => levels));

/** The Drama Point of the ship's that this roll would use up. */
export function boostFor({ action, ship, secret }: Attempt): Ship['boosts'][number] | undefined {
  if (secret || !ship) return undefined;
  if (action === 'Destruction test' && ship.boosts.includes('destruction')) return 'destruction';
  return ship.boosts.includes('roll') ? 'roll' : undefined;
}

function shotTerms(state: State, attempt: Attempt): Term[] {
  const { action, weapon, flying } = attempt;
  if (!isShot(action)) return [];
  return [
    ...ifAny('Aim', aimOf(state, attempt)),
    ...ifAny('Pilot firing', flying && PILOT_FIRING),
    ...ifAny('Heavy torpedo', weapon && WEAPONS[weapon].toHit),
  ];
}

/** A hidden target always yields a veiled term, so that its absence tells nothing. */
function targetTerms(attempt: Attempt): Term[] {
  const target = shipTarget(attempt);
  const { action } = attempt;
  if (!target || !action || (action !== 'Scan' && !ACTIONS[action].attack)) return [];
  const name = action === 'Scan' ? 'Stealth' : 'Compact';
  const term = { name: `Target's ${name}`, value: -levelOf(target, name) || 0, veiled: target.hidden };
  return term.veiled || term.value ? [term] : [];
}

/** All that is added to the die, each part with its name. */
export function termsFor(state: State, attempt: Attempt): Term[] {
  const { roller, ship, action, traits, extras = [] } = attempt;
  const aids = (action ? ACTIONS[action].aids : SKILL_AIDS.get(traits?.skill ?? '')) ?? [];
  return [
    ...(isPerson(roller) ? personTerms(roller, attempt) : shipTerms(state, roller, attempt)),
    ...(ship ? aids.flatMap((aid) => AIDS[aid](ship)) : []),
    ...shotTerms(state, attempt),
    ...targetTerms(attempt),
    ...extras,
    ...ifAny('Drama Point', attempt.drama && DRAMA_BONUS),
    ...ifAny("Ship's Drama Point", boostFor(attempt) && DRAMA_BONUS),
  ];
}
