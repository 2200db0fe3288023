import { type GameCommand, readOption } from '../../../core/command.ts';
import { fold, matches, pick } from '../../../core/names.ts';
import { integer, optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { scan } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { signed } from '../../../core/words.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { characterOrShipOption, findSheet, noteOption } from '../../../table/options.ts';
import { Account } from '../account.ts';
import { isActive, isOffstage } from '../fight/roster.ts';
import { type Blow, isGone, MOST_DAMAGE, mend, overhaul, strike, tellLife, wound } from '../harm.ts';
import { HULL } from '../rolls/attempt.ts';
import { clearFault, collision, weaponBlow } from '../rolls/effects.ts';
import { WEAPON_NAMES, weaponNames } from '../ship/catalogue.ts';
import { addFault, describeFault } from '../ship/catastrophe.ts';
import { shiftWear } from '../ship/edit.ts';
import { faultName, weaponKinds, wearOf, workingShuttles, workingWeapons } from '../ship/numbers.ts';
import { FAULT_KINDS, OBSTACLES, SHIP_COLLISION } from '../ship/tables.ts';
import { type Body, command, type Fault, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { aftermath, offstageView } from './aftermath.ts';
import { attemptFrom } from './attempts.ts';
import { personalDrama } from './character.ts';
import { HULL_NAMES } from './kit.ts';
import { ownShip, rollerOption, speedOption } from './options.ts';
import { rollView } from './roll.ts';

const who = characterOrShipOption<State>('Which character or ship', { controlled: true });
const amountOption = optional(integer('How many Life Points', 1, MOST_DAMAGE));

function changeView(turn: FireflyTurn, title: string, bodies: Body[], change: (account: Account) => void): View {
  for (const body of bodies) {
    if (isGone(body))
      refuse(
        `${body.name} is ${isPerson(body) ? 'dead' : 'destroyed'}. A GM can /undo that, or set Life Points with an edit.`,
      );
  }
  const account = new Account();
  const offstage = bodies.every((body) => isOffstage(turn.state, body));
  change(account);
  if (offstage) return offstageView(turn, account, title, ...bodies);
  aftermath(turn, account, ...bodies);
  account.offer(undoButton(turn));
  return account.view(turn, { title });
}

function possibleFaults(ship: Ship): Fault[] {
  return FAULT_KINDS.flatMap((kind): Fault[] => {
    if (kind === 'Weapon')
      return weaponKinds(ship).flatMap((part) => (workingWeapons(ship, part) > 0 ? [{ kind, part }] : []));
    return kind === 'Shuttle' && workingShuttles(ship) === 0 ? [] : [{ kind }];
  });
}

const faultNames = (ship: Ship): string[] => [...new Set(ship.faults.map(faultName))];

function faultsToSuggest(turn: FireflyTurn, list: (ship: Ship) => string[]): string[] {
  const body = readOption(who, turn.typed.who, turn);
  return isPerson(body) ? [] : list(body);
}

const woundCommand = command({
  path: 'wound',
  about: 'Take Life Points from a character or ship, with no defences',
  options: {
    who,
    amount: amountOption,
    on: optional(
      suggesting(text('A fault to give a ship'), (turn: FireflyTurn) =>
        faultsToSuggest(turn, (ship) => possibleFaults(ship).map(faultName)),
      ),
    ),
    note: noteOption,
  },
  run: (turn, { who, amount, on, note }) =>
    changeView(turn, `${who.name} is ${isPerson(who) ? 'wounded' : 'damaged'}`, [who], (account) => {
      account.tell(...noteLines(note));
      if (on !== undefined) {
        if (isPerson(who)) refuse('A person has only Life Points. Leave out on, and describe the wound in note.');
        const fault = pick(on, possibleFaults(who), { noun: 'fault', names: faultName });
        addFault(who, fault);
        account.tellUnless(who.hidden, [`Fault: ${describeFault(fault)}`]);
      }
      if (amount !== undefined || on === undefined) wound(turn, who, amount ?? 1, account);
    }),
});

function healView(turn: FireflyTurn, body: Body, amount: number): View {
  if (body.damage === 0) refuse(`${body.name} has lost no Life Points, so there is nothing to restore.`);
  return changeView(turn, `${body.name} recovers`, [body], (account) => mend(body, amount, account));
}

const healCommand = command({
  path: 'heal',
  about: 'Restore Life Points or clear a fault, with no roll',
  details: [
    'on:drama spends a Drama Point to heal half the damage taken. To treat someone by the rules, roll Treat with vs.',
  ],
  options: {
    who,
    amount: amountOption,
    on: optional(
      suggesting(text("A ship's fault, or drama"), (turn: FireflyTurn) => [
        'drama',
        ...faultsToSuggest(turn, faultNames),
      ]),
    ),
  },
  run(turn, { who, amount, on }) {
    if (on === undefined) return healView(turn, who, amount ?? 1);
    if (amount !== undefined) refuse('Give amount or on, not both.');
    if (isPerson(who))
      return fold(on).startsWith('drama')
        ? personalDrama(turn, who, 'heal')
        : refuse('For a person, on can only be drama. Leave it out.');
    const name = pick(on, faultNames(who), {
      noun: 'fault',
      names: (fault) => fault,
      advice: "/ship drama spends the ship's Drama Points.",
    });
    return changeView(turn, `${who.name} is repaired`, [who], (account) => clearFault(who, name, account));
  },
});

function upkeepView(turn: FireflyTurn, ship: Ship, by: number): View {
  return changeView(turn, `${ship.name} is ${by > 0 ? 'looked after' : 'neglected'}`, [ship], (account) => {
    shiftWear(ship, by);
    account.tellUnless(ship.hidden, [`Wear and Tear ${signed(wearOf(ship))}`]);
  });
}

interface Cause {
  names: readonly string[];
  blow(levels: number, speed: number): Blow;
}

const CAUSES: readonly Cause[] = [
  ...OBSTACLES.map(({ names, damage }): Cause => ({ names, blow: (_levels, speed) => collision(damage, speed) })),
  ...WEAPON_NAMES.map((name): Cause => ({ names: weaponNames(name), blow: (levels) => weaponBlow(name, levels) })),
];

const damage = command({
  path: 'ship damage',
  about: 'A hit or a collision, less Structure and Passive Shields',
  details: [
    'what is Solid (12), Debris (8) or Dust (4), times speed; or a ship, which is hurt too; or a weapon, with its success levels as amount; or neglect.',
  ],
  options: {
    amount: optional(integer('The damage, or with a weapon its success levels', 1, MOST_DAMAGE)),
    what: optional(suggesting(text('What hits it'), () => [...CAUSES.map(({ names }) => names[0] ?? ''), 'neglect'])),
    speed: speedOption,
    ship: ownShip,
  },
  run(turn, { amount, what, speed, ship }) {
    if (fold(what ?? '') === 'neglect') return upkeepView(turn, ship, -(amount ?? 1));
    const hit = (blow: Blow, ships: Ship[]): View =>
      changeView(turn, `${ship.name} is hit`, ships, (account) => {
        for (const struck of ships) strike(turn, struck, blow, account);
      });
    if (what === undefined) {
      if (amount === undefined) refuse('Give the damage as amount, or say what the ship hits: Solid, Debris or Dust.');
      return hit(speed ? collision(amount, speed) : { damage: amount, working: String(amount) }, [ship]);
    }
    const others = scan(turn.state.ships).filter(({ id }) => id !== ship.id);
    const isShip =
      matches(what, CAUSES, ({ names }) => names).length === 0 && matches(what, others, ({ name }) => name).length > 0;
    const cause = isShip ? undefined : pick(what, CAUSES, { noun: 'obstacle or weapon', names: ({ names }) => names });
    const isWeapon = WEAPON_NAMES.some((name) => name === cause?.names[0]);
    if (isWeapon ? speed : amount)
      refuse('A weapon takes amount, for its success levels, and a collision takes speed. Leave out the other.');
    if (cause) return hit(cause.blow(amount ?? 1, speed ?? 1), [ship]);
    return hit(collision(SHIP_COLLISION, speed), [
      ship,
      findSheet(turn, ['ships'], what, { controlled: true }) as Ship,
    ]);
  },
});

const repair = command({
  path: 'ship repair',
  about: 'Roll to clear a fault or restore Life Points; a port restores all',
  details: [
    'Unless told what, it mends the oldest fault. amount restores Life Points with no roll. what:upkeep raises Wear and Tear.',
  ],
  options: {
    amount: amountOption,
    what: optional(
      suggesting(text('A fault, Life Points, port or upkeep'), (turn: FireflyTurn) => [
        ...faultNames(readOption(ownShip, turn.typed.ship, turn)),
        HULL,
        'port',
        'upkeep',
      ]),
    ),
    ship: ownShip,
    as: rollerOption,
  },
  run(turn, { amount, what, ship, as }) {
    const { state } = turn;
    const jobs = [
      ...faultNames(ship).map((name) => [name]),
      HULL_NAMES,
      ['port', 'all', 'dock'],
      ['upkeep', 'maintenance'],
    ];
    const job = what && pick(what, jobs, { noun: 'repair', names: (names) => names })[0];
    if ((job === 'port' || job === 'upkeep') && state.fight && isActive(state, state.fight, ship))
      refuse(`${ship.name} is in a fight. Roll a repair, or wait until it is over.`);
    if (job === 'upkeep') return upkeepView(turn, ship, amount ?? 1);
    if (job === 'port') {
      return changeView(turn, `${ship.name} is repaired in port`, [ship], (account) => {
        overhaul(ship);
        tellLife(account, ship);
      });
    }
    if (amount !== undefined && job && job !== HULL)
      refuse('amount restores Life Points. To clear a fault with no roll, use /heal with on.');
    if (amount !== undefined) return healView(turn, ship, amount);
    const attempt = attemptFrom(turn, { what: 'Repair', with: ship.id, as: as ?? (ship.npc ? ship : undefined) });
    return rollView(turn, { ...attempt, mending: job ?? attempt.mending, named: job !== undefined });
  },
});

export const harmCommands: GameCommand<State>[] = [woundCommand, healCommand, damage, repair];
