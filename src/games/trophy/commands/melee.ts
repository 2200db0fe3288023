import type { GameCommand } from '../../../core/command.ts';
import { findOffer } from '../../../core/offers.ts';
import { carried, integer, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, View } from '../../../core/view.ts';
import { activeCharacter, controls, nameOf } from '../../../table/crew.ts';
import { characterOption, offerOption, requireActive } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import type { Rolled } from '../rolls/attempt.ts';
import { attack, isFighting, joinMelee, offerNextSteps, retreat } from '../rolls/melee.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { type Character, command, type Melee, type State, type TrophyTurn } from '../state.ts';
import { rolledView } from './roll-view.ts';

const COMBAT_OVER = 'That combat is over. Start another with /roll what:combat.';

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

/** `to` is who takes the Weak Point, or `all` to end the combat. */
export function retreatView(turn: TrophyTurn, offer: string, to: string | undefined, named?: Character): View {
  const { state } = turn;
  const melee = findOffer(state.melees, offer, COMBAT_OVER);
  const leaver = named && isFighting(melee, named.id) ? named : fighterIn(turn, melee);
  const others = melee.fighters.filter(({ who }) => who !== leaver.id);
  const taker = to ?? (others.length === 1 ? others[0]?.who : undefined);
  if (others.length > 0 && taker !== 'all' && !others.some(({ who }) => who === taker)) {
    const press = (label: string, heir: string): Button => ({
      label,
      path: 'melee retreat',
      args: { offer, to: heir, as: leaver.id },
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
    retreat(state, melee, leaver, taker, report);
    return { outcome: 'retreats' };
  });
}

export const meleeCommands: GameCommand<State>[] = [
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
    options: {
      offer: offerOption,
      to: carried(optional(text('Who takes the Weak Point, or all'))),
      as: carried(optional(characterOption<State>('Who retreats', { controlled: true }))),
    },
    run: (turn, { offer, to, as }) => retreatView(turn, offer, to, as),
  }),
];
