import { makeOffer, untraced } from '../../../core/offers.ts';
import { insert, removeWhere, scan } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import { signed } from '../../../core/words.ts';
import type { Account } from '../account.ts';
import { type Blow, mend, strike } from '../harm.ts';
import { DRAMA_BONUS, shieldSoak, tractorHolds, weaponDamage } from '../rules.ts';
import { WEAPONS, type WeaponName } from '../ship/catalogue.ts';
import { addFault } from '../ship/catastrophe.ts';
import { faultName, levelOf, manoeuvreOf, shotsLeft, speedOf } from '../ship/numbers.ts';
import { SHIP_COLLISION } from '../ship/tables.ts';
import { type Body, type FireflyTurn, isPerson, type Ship, tractorSetting } from '../state.ts';
import type { ActionName } from './actions.ts';
import { type Attempt, HULL, shipTarget } from './attempt.ts';

/** What each ship's evasion and shield operator achieved this round, by the ship's id. */
export interface Defences {
  evasion: Map<string, number>;
  soak: Map<string, number>;
}

export const noDefences = (): Defences => ({ evasion: new Map(), soak: new Map() });

export interface Rolled {
  turn: FireflyTurn;
  attempt: Attempt;
  account: Account;
  defences: Defences;
  total: number;
  /** 0 unless it succeeded. */
  levels: number;
}

type Effect = (rolled: Rolled, ship: Ship) => void;

const isVeiled = ({ roller, ship }: Attempt): boolean => roller.hidden || Boolean(ship?.hidden);

export function weaponBlow(weapon: WeaponName, levels: number, dramaPoints: number = 0): Blow {
  const { base, bonus } = WEAPONS[weapon];
  const drama = dramaPoints * DRAMA_BONUS;
  return {
    damage: weaponDamage(WEAPONS[weapon], levels) + drama,
    working: `${base} + ${bonus} × ${levels}${drama > 0 ? ` + Drama ${drama}` : ''}`,
  };
}

export const collision = (damage: number, speed: number = 1): Blow => ({
  damage: damage * speed,
  working: `${damage} × speed ${speed}`,
});

export function useBoost(ship: Ship, boost: Ship['boosts'][number]): boolean {
  const index = ship.boosts.indexOf(boost);
  if (index >= 0) ship.boosts.splice(index, 1);
  return index >= 0;
}

const fire: Effect = ({ turn, attempt, account, defences, levels }, ship) => {
  const { weapon, patron, dramaDamage } = attempt;
  if (!weapon) return;
  if (WEAPONS[weapon].spare) {
    ship.fired[weapon] = (ship.fired[weapon] ?? 0) + 1;
    account.tellUnless(ship.hidden, [`${weapon}: ${shotsLeft(ship, weapon)} left`]);
  }
  if (levels === 0) return;
  if (patron && dramaDamage) patron.drama--;
  const blow = weaponBlow(weapon, levels, Number(dramaDamage ?? 0) + Number(useBoost(ship, 'damage')));
  const target = shipTarget(attempt);
  if (target) strike(turn, target, { ...blow, veiled: isVeiled(attempt) }, account, defences.soak.get(target.id));
  else account.tellUnless(isVeiled(attempt), [`${blow.damage} damage = ${blow.working}, less the target's defences`]);
};

const aim: Effect = ({ turn, attempt, account, levels }, ship) => {
  if (levels === 0) return;
  const { aims } = turn.state;
  const at = attempt.vs?.id;
  const older = scan(aims).find((other) => other.ship === ship.id && other.at === at);
  const best = Math.max(levels, older?.levels ?? 0);
  insert(aims, { id: older?.id ?? turn.newId(), ship: ship.id, at, levels: best });
  const mark = attempt.vs ? ` at ${attempt.vs.name}` : '';
  account.tellUnless(isVeiled(attempt), [
    `Aim ${signed(best)} to the next shot${mark}.${older ? ' Aims do not stack.' : ''}`,
  ]);
};

const shields: Effect = ({ attempt, account, defences, levels }, ship) => {
  const level = levelOf(ship, 'Active Shields');
  const soak = shieldSoak(level, levels);
  defences.soak.set(ship.id, soak);
  account.tellUnless(isVeiled(attempt), [`Active Shields soak ${soak} from each hit = 4 × (${level} + ${levels})`]);
};

const evade: Effect = ({ defences, total, levels }, ship) => {
  if (levels > 0) defences.evasion.set(ship.id, total);
};

const tractor: Effect = ({ turn: { state }, attempt, account, levels }, ship) => {
  const target = shipTarget(attempt);
  if (!target || levels === 0) return;
  const held = tractorHolds(
    levelOf(ship, 'Tractor Beam'),
    manoeuvreOf(target),
    speedOf(target),
    tractorSetting.of(state),
  );
  account.tell(
    held ? `${target.name} is held, and cannot evade or flee.` : `${target.name} is too quick for the beam.`,
  );
  const { fight } = state;
  if (held && fight && [ship, target].every(({ id }) => fight.ships.some((entry) => entry.ship === id)))
    fight.holds = [...fight.holds.filter(({ by }) => by !== ship.id), { by: ship.id, held: target.id }];
};

const ram: Effect = ({ turn, attempt, account, levels }, ship) => {
  const target = shipTarget(attempt);
  if (!target || levels === 0) return;
  for (const struck of [target, ship]) strike(turn, struck, collision(SHIP_COLLISION, attempt.speed), account);
};

export function clearFault(ship: Ship, name: string, account: Account): void {
  const index = ship.faults.findIndex((fault) => faultName(fault) === name);
  if (index >= 0) ship.faults.splice(index, 1);
  account.tellUnless(ship.hidden, [`Repaired: ${name}`]);
}

const repair: Effect = ({ attempt: { mending = HULL }, account, levels }, ship) => {
  if (levels === 0) return;
  if (mending === HULL) mend(ship, levels, account);
  else clearFault(ship, mending, account);
};

const wear: Effect = ({ account, levels }, ship) => {
  if (levels === 0) addFault(ship, { kind: 'Minor fault' });
  account.tellUnless(ship.hidden, [
    levels > 0 ? `${ship.name} holds together.` : `${ship.name} develops a minor fault.`,
  ]);
};

const destruction: Effect = ({ turn: { state }, account, levels }, ship) => {
  ship.destroyed = levels === 0;
  ship.testsOwed = ship.destroyed ? 0 : ship.testsOwed - 1;
  if (ship.testsOwed === 0)
    removeWhere(state.votes, (vote) => vote.ship === ship.id && (ship.destroyed || vote.use === 'destruction'));
  if (ship.destroyed && state.fight)
    state.fight.holds = state.fight.holds.filter(({ by, held }) => by !== ship.id && held !== ship.id);
  if (ship.destroyed) account.tell(bold(`${ship.name} is destroyed.`));
  else account.tellUnless(ship.hidden, [`${ship.name} holds together.`]);
  if (ship.destroyed || !ship.hidden)
    account.turningPoint(`${ship.name} ${ship.destroyed ? 'is destroyed' : 'holds together'}.`);
};

const SHIP_EFFECTS: Readonly<Partial<Record<ActionName, Effect>>> = {
  Fire: fire,
  Aim: aim,
  Shields: shields,
  Evade: evade,
  Autopilot: evade,
  Tractor: tractor,
  Ram: ram,
  Repair: repair,
  'Wear check': wear,
  'Destruction test': destruction,
};

function bodyTest({ attempt: { roller, action }, account, levels }: Rolled): void {
  if (!isPerson(roller)) return;
  const mortal = action === 'Survival test';
  roller.testsOwed = mortal && levels === 0 ? [] : roller.testsOwed.filter((test) => test !== action);
  if (levels === 0) roller.condition = mortal ? 'dead' : 'unconscious';
  const [kept, lost] = mortal ? ['clings to life', 'dies'] : ['stays conscious', 'falls unconscious'];
  account.tell(`${roller.name} ${levels > 0 ? kept : lost}.`);
  if (levels === 0) account.turningPoint();
}

/** A secret roll changes no sheet, so its damage or healing waits behind a press. */
function offerConsequence({ turn, attempt, account, levels }: Rolled): void {
  const { roller, action, ship, vs, weapon } = attempt;
  const at: Body | undefined = action === 'Repair' ? ship : vs;
  if (!at || levels === 0 || (action !== 'Fire' && action !== 'Treat' && action !== 'Repair')) return;
  const harms = weapon !== undefined;
  const amount = weapon ? weaponBlow(weapon, levels).damage : levels;
  const owed = { holder: roller.id, gmOnly: untraced(turn, true), at: at.id, harms, amount };
  const { id } = makeOffer(turn.state.consequences, { id: turn.newId(), ...owed });
  account.offer({
    label: `${harms ? 'Deal the damage' : 'Restore Life Points'}, in public`,
    path: 'consequence',
    args: { offer: id },
  });
}

export function applyEffect(rolled: Rolled): void {
  const { action, ship, vs, secret } = rolled.attempt;
  if (secret) offerConsequence(rolled);
  else if (action === 'Survival test' || action === 'Consciousness test') bodyTest(rolled);
  else if (action === 'Treat' && vs && rolled.levels > 0) mend(vs, rolled.levels, rolled.account);
  else if (action && ship) SHIP_EFFECTS[action]?.(rolled, ship);
}
