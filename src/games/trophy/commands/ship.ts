import type { GameCommand } from '../../../core/command.ts';
import { takeOffer } from '../../../core/offers.ts';
import { carried, integer, oneOf, optional, text, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { count } from '../../../core/words.ts';
import { aboutSheet, sheetCard, shipChanged, undoButton } from '../../../table/cards.ts';
import { createShipOptions, newShip } from '../../../table/creation.ts';
import { requireControl } from '../../../table/crew.ts';
import { characterOption, findSheet, offerOption, requireActive } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { ACTION_NAMES } from '../fight/plan.ts';
import { conditionNames, isAirless, markConditions, threaten } from '../hull.ts';
import { MOST_DICE } from '../rules.ts';
import { POSTS, shipRules, shipStatus, stockShip } from '../sheets/ship.ts';
import { replaceClock } from '../sheets/ship-edit.ts';
import { CONDITIONS, USUAL_ENDURANCE } from '../ship-rules.ts';
import { command, isEnemy, type Ship, type State, type TrophyTurn } from '../state.ts';
import { changeView } from './harm.ts';
import { controlled, enduranceOption, gunsOption, ownShip } from './options.ts';

const create = command({
  path: 'ship create',
  about: "Make the crew's stock ship, or a GM's enemy",
  options: { ...createShipOptions, endurance: optional(enduranceOption), guns: optional(gunsOption) },
  run(turn, { endurance, guns, ...identity }) {
    const base = newShip(turn, identity);
    if (!base.npc && (endurance ?? guns) !== undefined)
      refuse("The crew's ship takes Conditions, and has no Endurance or guns rating. Leave them out, or add npc:True.");
    const foe = base.npc
      ? { endurance: endurance ?? USUAL_ENDURANCE, worn: 0, guns: guns ?? 0, passing: false }
      : undefined;
    const made = insert(turn.state.ships, { ...base, ...stockShip(), foe });
    const log = made.npc ? `The ship ${made.name} enters the story.` : `The crew has a ship: ${made.name}.`;
    return aboutSheet(made, sheetCard(shipRules, turn.state, made), log);
  },
});

const damage = command({
  path: 'ship damage',
  about: 'A hit that threatens Conditions; evasion comes first, then armour',
  options: {
    amount: withDefault(integer('How many Conditions threaten', 1, MOST_DICE), 1),
    what: optional(
      oneOf({
        about: 'The Condition, if not the next',
        noun: 'Condition',
        items: () => CONDITIONS,
        names: conditionNames,
      }),
    ),
    ship: ownShip,
  },
  run(turn, { amount, what, ship }) {
    if (isEnemy(ship)) return changeView(turn, 1, { who: ship, amount, on: what });
    const report = new Report();
    threaten(turn, ship, amount, report, what);
    report.tell(shipStatus(ship)[0] ?? '');
    report.offer(undoButton(turn));
    return report.view(turn, { title: `${ship.name} is hit` });
  },
});

const station = command({
  path: 'ship station',
  about: 'Take or give a post: the action that you take when the round will not wait',
  options: {
    what: oneOf({ about: 'The post', noun: 'station', items: () => POSTS, names: (post) => ACTION_NAMES[post] }),
    who: optional(characterOption<State>('Who takes it, if not your active character')),
    ship: ownShip,
  },
  run(turn, { what, who, ship }) {
    const hand = who ?? requireActive(turn);
    if (ship.npc || hand.npc) refuse("Stations are for the crew, on the crew's ship. Name one of them.");
    requireControl(turn, hand);
    hand.orders = { ...hand.orders, action: what };
    return shipChanged(
      turn,
      ship,
      `${hand.name} takes a station on ${ship.name}: ${what}. It is now their standing order.`,
    );
  },
});

export function takeArmourBack(turn: TrophyTurn, offer: string): View {
  const gone = 'That armour has been taken back, or the moment has passed.';
  const { holder, hits, first } = takeOffer(turn.state.deflections, offer, gone);
  const ship = findSheet(turn, ['ships'], holder, { controlled: true }) as Ship;
  if (ship.armour.marked === 0) refuse(`${ship.name} has had its armour repaired since then.`);
  ship.armour.marked--;
  const report = new Report();
  markConditions(ship, hits, report, first);
  report.tell(shipStatus(ship)[0] ?? '');
  report.offer(undoButton(turn));
  return report.view(turn, { title: `${ship.name} keeps its armour and takes ${count(hits, 'Condition')}` });
}

export function destroy(turn: TrophyTurn, offer: string): View {
  const { holder, ship } = takeOffer(turn.state.verdicts, offer, "That ship's fate is settled.");
  const gunner = controlled(turn, holder);
  const enemy = turn.state.ships[ship];
  if (!isEnemy(enemy) || enemy.foe.fate !== 'crippled') return refuse('That ship is no longer crippled.');
  enemy.foe.fate = 'destroyed';
  return {
    public: { lines: [`${gunner.name}'s shot finishes it: ${enemy.name} is destroyed.`], rows: [[undoButton(turn)]] },
    notable: true,
  };
}

const consequence = command({
  path: 'consequence',
  about: 'Put another consequence in the place of the atmosphere clock',
  unlisted: true,
  gmOnly: true,
  options: { ship: ownShip, text: carried(optional(text('The consequence'))) },
  run(turn, { ship, text: words }) {
    if (words === undefined) {
      const label = isAirless(ship) ? 'The air is gone. What happens?' : 'What threatens in place of the clock?';
      return {
        form: {
          title: 'Dead in the Water',
          path: 'consequence',
          args: { ship: ship.id },
          fields: [{ name: 'text', label, required: true }],
        },
      };
    }
    replaceClock(ship, words);
    const { fight } = turn.state;
    const end = fight
      ? [{ label: 'GM: end the fight', path: 'fight end', args: { outcome: 'dead in the water', round: fight.id } }]
      : [];
    return {
      public: { title: `${ship.name} is Dead in the Water`, lines: [words], rows: [[...end, undoButton(turn)]] },
      notable: true,
    };
  },
});

export const shipCommands: GameCommand<State>[] = [
  create,
  damage,
  station,
  consequence,
  command({
    path: 'deflection',
    about: 'Take the Conditions that armour stopped, and keep the armour',
    unlisted: true,
    options: { offer: offerOption },
    run: (turn, { offer }) => takeArmourBack(turn, offer),
  }),
  command({
    path: 'verdict',
    about: 'Say that the ship you crippled is destroyed',
    unlisted: true,
    options: { offer: offerOption },
    run: (turn, { offer }) => destroy(turn, offer),
  }),
];
