import type { GameCommand } from '../../../core/command.ts';
import { findOffer, takeOffer } from '../../../core/offers.ts';
import { carried, integer, optional, text, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, View } from '../../../core/view.ts';
import { count, dotted } from '../../../core/words.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { activeCharacter, controls, nameOf } from '../../../table/crew.ts';
import { addItem, amountHeld, spendItem } from '../../../table/items/state.ts';
import { findSheet, offerOption, requireActive } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { followThrough } from '../fight/flow.ts';
import type { Rolled } from '../rolls/attempt.ts';
import { attack, isFighting, joinMelee, offerNextSteps, retreat } from '../rolls/melee.ts';
import { pushRisk } from '../rolls/risk.ts';
import { requireNotLost, takeToll } from '../rolls/ruin.ts';
import { STARTING_RUIN, TOKENS_FOR_A_GOAL, unmarked } from '../rules.ts';
import { type Character, CRED, command, type Melee, type State, TOKEN, type TrophyTurn } from '../state.ts';
import { boxTrack, ruinTrack } from '../words.ts';
import { rollerOption } from './options.ts';
import { rolledView } from './roll.ts';

export const ROLL_PASSED = 'That roll has been pushed, settled or replaced by a newer one.';
const COMBAT_OVER = 'That combat is over. Start another with /roll what:combat.';

export const controlled = (turn: TrophyTurn, id: string): Character =>
  findSheet(turn, ['characters'], id, { controlled: true }) as Character;

const push = command({
  path: 'push',
  about: 'Add a dark die to a Risk Roll and roll again',
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const risk = findOffer(turn.state.risks, offer, ROLL_PASSED);
    const roller = controlled(turn, risk.holder);
    requireNotLost(roller);
    const report = new Report();
    const frame = { title: dotted(roller.name, 'Risk Roll, pushed'), roller, secret: risk.secret || roller.hidden };
    return rolledView(turn, report, frame, pushRisk(turn, roller, risk, report));
  },
});

const toll = command({
  path: 'toll',
  about: "Put a secret roll's consequences on the sheet",
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const owed = takeOffer(turn.state.tolls, offer, 'That has been marked already, or the moment has passed.');
    const report = new Report();
    takeToll(turn, controlled(turn, owed.holder), owed, false, report);
    followThrough(turn, report);
    report.offer(undoButton(turn));
    return report.view(turn, { title: 'A secret roll has its effect' });
  },
});

const soak = command({
  path: 'soak',
  about: "Mark a piece of armour to cancel one roll's Ruin",
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const { holder, ruin } = takeOffer(
      turn.state.soaks,
      offer,
      'Armour was used for that, or a newer blow has replaced it.',
    );
    const character = controlled(turn, holder);
    const { name, armour } = character;
    if (unmarked(armour) === 0) refuse(`${name} has no unmarked armour left.`);
    armour.marked++;
    character.ruin = Math.max(STARTING_RUIN, character.ruin - ruin);
    const lines = [`${name}'s armour cancels ${ruin} Ruin.`, dotted(ruinTrack(character), boxTrack('Armour', armour))];
    return aboutSheet(character, { lines, rows: [[undoButton(turn)]] });
  },
});

const tokens = command({
  path: 'tokens',
  about: 'Spend Hunt tokens',
  unlisted: true,
  options: { use: carried(word('What they buy', 'use', ['loot', 'goal'])), as: rollerOption },
  run(turn, { use, as: hunter }) {
    const { state } = turn;
    const cost = use === 'goal' ? TOKENS_FOR_A_GOAL : 1;
    spendItem(
      state,
      hunter.id,
      TOKEN,
      cost,
      `That takes ${count(cost, TOKEN)}. Hunt for more, or pool them with /item give.`,
    );
    if (use === 'loot') addItem(turn, { name: CRED, holder: null, amount: 1 });
    const gain =
      use === 'goal' ? 'reaches the goal' : `finds loot: the crew has ${amountHeld(state, null, CRED)} ${CRED}`;
    const lines = [`${hunter.name} spends ${count(cost, TOKEN)} and ${gain}.`];
    return { public: { lines, rows: [[undoButton(turn)]] }, notable: use === 'goal' };
  },
});

/** The presser's own fighter. A GM who has none stands in for the first. */
function fighterIn(turn: TrophyTurn, melee: Melee): Character {
  const active = activeCharacter(turn);
  if (active && isFighting(melee, active.id)) return active;
  const mine = melee.fighters
    .map(({ who }) => turn.state.characters[who])
    .find((fighter) => fighter && controls(turn, fighter));
  return mine ?? refuse('You have nobody in that combat. Press Join first.');
}

function meleeView(turn: TrophyTurn, melee: Melee, roller: Character, step: (report: Report) => Rolled): View {
  const report = new Report();
  const title = `Combat Roll${melee.vs ? ` vs ${nameOf(turn.state, melee.vs)}` : ''}`;
  turn.involve(roller.id);
  return rolledView(turn, report, { title, roller, secret: melee.secret }, step(report));
}

const meleeCommands = [
  command({
    path: 'melee attack',
    about: 'Roll the dark dice of a combat on foot',
    unlisted: true,
    options: { offer: offerOption, rolls: carried(integer('The rolls made so far', 0, Number.MAX_SAFE_INTEGER)) },
    run(turn, { offer, rolls }) {
      const melee = findOffer(turn.state.melees, offer, COMBAT_OVER);
      if (rolls !== melee.rolls) refuse('That attack has been rolled. Use the newest message, or /roll what:combat.');
      const fighter = fighterIn(turn, melee);
      requireNotLost(fighter);
      return meleeView(turn, melee, fighter, (report) => attack(turn, melee, report));
    },
  }),
  command({
    path: 'melee join',
    about: 'Roll a Weak Point and join a combat on foot',
    unlisted: true,
    options: { offer: offerOption },
    run(turn, { offer }) {
      const melee = findOffer(turn.state.melees, offer, COMBAT_OVER);
      const fighter = requireActive(turn);
      return meleeView(turn, melee, fighter, (report) => {
        joinMelee(turn, melee, fighter, report);
        offerNextSteps(turn.state, melee, report);
        return { outcome: 'joins the combat' };
      });
    },
  }),
  command({
    path: 'melee retreat',
    about: 'Leave a combat on foot, and hand on your Weak Point',
    unlisted: true,
    options: { offer: offerOption, to: carried(optional(text('Who takes the Weak Point, or all'))) },
    run(turn, { offer, to }) {
      const { state } = turn;
      const melee = findOffer(state.melees, offer, COMBAT_OVER);
      const leaver = fighterIn(turn, melee);
      const others = melee.fighters.filter(({ who }) => who !== leaver.id);
      if (others.length > 0 && to !== 'all' && !others.some(({ who }) => who === to)) {
        const press = (label: string, heir: string): Button => ({
          label,
          path: 'melee retreat',
          args: { offer, to: heir },
        });
        const heirs = others.map(({ who }) => press(nameOf(state, who), who));
        return {
          private: {
            lines: [`Who takes ${leaver.name}'s Weak Point?`],
            rows: [heirs, [press('We all retreat', 'all')]],
          },
        };
      }
      return meleeView(turn, melee, leaver, (report) => {
        retreat(state, melee, leaver, to, report);
        return { outcome: 'retreats' };
      });
    },
  }),
];

export const sequelCommands: GameCommand<State>[] = [push, toll, soak, tokens, ...meleeCommands];
