import { type GameCommand, type Option, readOption } from '../../../core/command.ts';
import { fold } from '../../../core/names.ts';
import { integer, oneOf, optional } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Card, View } from '../../../core/view.ts';
import { count, dotted, track } from '../../../core/words.ts';
import { aboutSheet, sheetCard, undoButton } from '../../../table/cards.ts';
import { createShipOptions } from '../../../table/creation.ts';
import { requireGm } from '../../../table/crew.ts';
import { isActive } from '../fight/roster.ts';
import {
  MOST_LEVELS,
  PRESETS,
  type Quality,
  RUNABOUT,
  WEAPON_NAMES,
  type WeaponName,
  weaponNames,
} from '../ship/catalogue.ts';
import { MOST_POINTS } from '../ship/edit.ts';
import { budgetOf, levelNamed, mounted, pointsSpent } from '../ship/numbers.ts';
import { qualityDetail, shipRules, shipyardRows, weaponDetail } from '../ship/sheet.ts';
import { addQuality, addWeapon, launch, priceList, removeWeapon, requireLegal, shiftLevel } from '../ship/shipyard.ts';
import { fittedSections, fittedTo, sumLines } from '../ship/summary.ts';
import { command, type FireflyTurn, type Ship, type State } from '../state.ts';
import { crewOption, ownShip } from './options.ts';

type Ware = Quality | WeaponName;

export const wares = (state: State): Ware[] => [...WEAPON_NAMES, ...priceList(state)];
export const wareNames = (ware: Ware): string[] =>
  typeof ware === 'string' ? weaponNames(ware) : [ware.name, ...(ware.aliases ?? [])];
const owned = (ship: Ship, ware: Ware): number =>
  typeof ware === 'string' ? mounted(ship, ware) : levelNamed(ship, ware.name);

/** Also reads a level typed after the name, as in `MedBay 2`. */
function wareOption(
  about: string,
  suggested?: (turn: FireflyTurn) => Ware[],
): Option<FireflyTurn, { ware: Ware; level?: number }> {
  const option = oneOf<FireflyTurn, Ware>({
    about,
    noun: 'quality or weapon',
    items: ({ state }) => wares(state),
    names: wareNames,
    detail: (ware) => (typeof ware === 'string' ? weaponDetail(ware) : qualityDetail(ware)),
    suggested,
    advice: 'A GM can add one with /ship price.',
  });
  return {
    ...option,
    read(raw = '', turn) {
      const [, name, level] = /^(.+?) x?([+-]?\d{1,2})$/.exec(fold(raw)) ?? [];
      const whole = name === undefined || priceList(turn.state).some((quality) => fold(quality.name) === fold(raw));
      return whole ? { ware: option.read(raw, turn) } : { ware: option.read(name, turn), level: Number(level) };
    },
  };
}

function yardCard(turn: FireflyTurn, ship: Ship, news?: string): Card {
  const show = { label: 'Ship', path: 'ship show', args: { ship: ship.id } };
  return {
    title: dotted('Shipyard', ship.name),
    lines: [...(news ? [news] : []), ...sumLines(ship)],
    sections: fittedSections(fittedTo(ship)),
    rows: shipyardRows(turn.state, ship, news ? [show, undoButton(turn)] : [show]),
  };
}

/** Applies a change to the build, if it leaves the ship legal. A player's change needs approving again. */
export function refit(turn: FireflyTurn, ship: Ship, change: () => string): View {
  const { state, actor } = turn;
  if (ship.destroyed)
    refuse(`${ship.name} is destroyed. Name another with ship, or clear the wreck with /ship edit set:scrap.`);
  if (!actor.isGm && state.fight && isActive(state, state.fight, ship))
    refuse(`${ship.name} is in a fight. Refit it afterwards.`);
  const news = change();
  requireLegal(turn, ship);
  ship.approved &&= actor.isGm && pointsSpent(ship) <= budgetOf(ship);
  return aboutSheet(ship, yardCard(turn, ship, news), `${news} ${track('Points', pointsSpent(ship), budgetOf(ship))}`);
}

/** The shipyard's menus edit their own message, or a build would fill the channel with them. */
const refitInPlace = (turn: FireflyTurn, ship: Ship, change: () => string): View => ({
  ...refit(turn, ship, change),
  replace: true,
});

function tally(ship: Ship, ware: Ware, verb: string, levels: number): string {
  const name = wareNames(ware)[0];
  if (typeof ware === 'string') return `${ship.name} ${verb} ${name}${levels > 1 ? ` ×${levels}` : ''}.`;
  const level = owned(ship, ware);
  return level === 0
    ? `${ship.name} no longer has ${name}.`
    : `${ship.name} now has ${name}${ware.most === 1 ? '' : ` ${level}`}.`;
}

const create = command({
  path: 'ship create',
  about: "Lay down a ship: a bare shell for the crew to invest in, a preset, or a GM's ship",
  options: {
    ...createShipOptions,
    points: optional(integer('GM: points granted, beyond what the crew invests', 0, MOST_POINTS)),
    preset: optional(
      oneOf({
        about: 'An example hull, with its points',
        noun: 'preset',
        items: () => PRESETS,
        names: ({ name }) => name,
        detail: ({ points }) => count(points, 'point'),
      }),
    ),
    crew: crewOption,
  },
  run(turn, { points, preset, crew, ...identity }) {
    if (points !== undefined) requireGm(turn, 'grant points; the crew pays with /ship invest');
    const npc = identity.npc || identity.hidden;
    if (crew !== undefined && !npc)
      refuse("The crew's ship uses its crew's own skills. Leave out crew, or add npc:True.");
    const ship = launch(turn, identity, {
      points: points ?? preset?.points ?? (npc ? RUNABOUT.points : 0),
      preset,
      crew,
    });
    if (pointsSpent(ship) > budgetOf(ship) && (preset || npc))
      refuse(
        `That hull costs ${pointsSpent(ship)} points, and would have ${budgetOf(ship)}. A GM can give it more with points.`,
      );
    const log = npc ? `The ship ${ship.name} enters the story.` : `The crew has a ship: ${ship.name}.`;
    return aboutSheet(ship, sheetCard(shipRules, turn.state, ship), log);
  },
});

const yard = command({
  path: 'ship yard',
  about: 'Open the shipyard',
  unlisted: true,
  options: { ship: ownShip },
  run: (turn, { ship }) => aboutSheet(ship, yardCard(turn, ship)),
});

const add = command({
  path: 'ship add',
  about: 'Fit a quality, drawback or weapon, and see the new sums',
  details: [
    'Adding a torpedo again buys a spare. Sensors and Wear and Tear take a negative level, which gives points.',
  ],
  options: {
    what: wareOption('The quality, drawback or weapon'),
    level: optional(integer('How many levels, weapons or torpedoes; 1 unless given', -MOST_LEVELS, MOST_LEVELS)),
    ship: ownShip,
  },
  run: (turn, { what: { ware, level: inName }, level = inName ?? 1, ship }) =>
    refitInPlace(turn, ship, () => {
      if (level === 0 || (level < 0 && (typeof ware === 'string' || !ware.least)))
        refuse('Add at least one level. Only Sensors and Wear and Tear go below 0; /ship remove takes things off.');
      if (typeof ware !== 'string') addQuality(ship, ware, level);
      else for (let added = 0; added < level; added++) addWeapon(turn.state, ship, ware);
      return tally(ship, ware, 'gains', level);
    }),
});

const remove = command({
  path: 'ship remove',
  about: 'Take something off a ship, for what was paid for it',
  options: {
    what: wareOption('What to take off', (turn) => {
      const ship = readOption(ownShip, turn.typed.ship, turn);
      return wares(turn.state).filter((ware) => owned(ship, ware) !== 0);
    }),
    level: optional(integer('How many levels, weapons or torpedoes; 1 unless given', 1, MOST_LEVELS)),
    ship: ownShip,
  },
  run: (turn, { what: { ware, level: inName }, level = Math.abs(inName || 1), ship }) =>
    refitInPlace(turn, ship, () => {
      const has = owned(ship, ware);
      if (has === 0) refuse(`${ship.name} has no ${wareNames(ware)[0]}. /ship show lists what it has.`);
      if (typeof ware === 'string') for (let gone = 0; gone < level; gone++) removeWeapon(turn.state, ship, ware);
      else if (level > Math.abs(has)) refuse(`${ship.name} has only ${ware.name} ${has}. Remove fewer levels.`);
      else shiftLevel(ship, ware, -Math.sign(has) * level);
      return tally(ship, ware, 'loses', level);
    }),
});

export const shipyardCommands: GameCommand<State>[] = [create, yard, add, remove];
