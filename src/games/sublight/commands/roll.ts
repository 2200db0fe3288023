import type { GameCommand } from '../../../core/command.ts';
import { takeOffer } from '../../../core/offers.ts';
import { bold } from '../../../core/text.ts';
import type { Button, View } from '../../../core/view.ts';
import { count, percent, successCount } from '../../../core/words.ts';
import { atLeast } from '../../../dice/chances.ts';
import { undoButton } from '../../../table/cards.ts';
import { findSheet, noteOption, offerOption, secretOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { secretly } from '../../../table/secret.ts';
import { foesOf, moveOn, takesPart, takeTurn } from '../fight.ts';
import { only, silencedShip, skillsOf } from '../fighters.ts';
import {
  type Attempt,
  attemptTitle,
  chanceToSucceed,
  mends,
  offerBlow,
  outcomeWords,
  poolFor,
  rollSkill,
  successOdds,
  targetWords,
  tellWounds,
} from '../rolls.ts';
import { diceLent, hurt, isDown, TARGETS, USUAL_TARGET } from '../rules.ts';
import { command, type Fighter, type State, type SublightTurn } from '../state.ts';
import { modifierOption, opponentOption, rollerOption, skillOption, targetOption } from './options.ts';

const MOST_ODDS_LINES = 6;

function rollButton(label: string, { roller, skill, target, modifier, vs, secret }: Attempt): Button {
  const args = {
    what: skill,
    target: target === USUAL_TARGET ? undefined : target,
    modifier,
    vs: vs?.id,
    as: roller.id,
    secret,
  };
  return { label, path: 'roll', args };
}

/** Fight with no opponent may be a stunt or a forgotten `vs`, so it draws blood only at a press. */
function tellUnaimed(turn: SublightTurn, attempt: Attempt, successes: number, report: Report): void {
  const { roller, skill, vs } = attempt;
  const { state } = turn;
  const { fight } = state;
  if (skill !== 'Fight' || vs || successes === 0 || !fight || !takesPart(state, fight, roller.id)) return;
  const foes = foesOf(state, fight, roller);
  if (foes.length === 0) return;
  report.tell('Nobody was named, so nobody is hurt. To attack, use the board or add vs.');
  const foe = only(foes);
  if (foe && !silencedShip(state, roller, foe)) offerBlow(turn, attempt, foe, successes, report);
}

/** One roll, from dice to reply. A return shot is `free`: it does not take the shooter's turn. */
export function rollView(turn: SublightTurn, attempt: Attempt, free: boolean = false): View {
  const { roller, vs, target, secret } = attempt;
  const report = new Report();
  const { dice } = poolFor(turn.state, attempt);
  const wasDown = vs !== undefined && isDown(vs);
  const successes = rollSkill(turn, attempt, report);
  tellUnaimed(turn, attempt, successes, report);
  if (free) moveOn(turn, report);
  else if (!secret) takeTurn(turn, roller, report);
  const settled = vs !== undefined && (mends(attempt.skill, vs) ? successes > 0 && !secret : isDown(vs));
  if (!free && !settled) report.offer(rollButton('Roll again', attempt));
  report.offer(undoButton(turn));
  const footer = roller.hidden ? undefined : `${percent(chanceToSucceed(dice, target))} chance`;
  const view = {
    outcome: outcomeWords(successes),
    ...report.view(turn, { title: attemptTitle(attempt), footer }),
    notable: vs !== undefined && (wasDown ? successes > 0 : isDown(vs)),
  };
  return secret ? secretly(turn, roller.name, view) : view;
}

const poolOptions = {
  what: skillOption('The skill'),
  target: targetOption,
  modifier: modifierOption,
  vs: opponentOption,
  as: rollerOption,
};

const roll = command({
  path: 'roll',
  about: 'Roll a skill; each die that reaches the target is a success',
  details: ['With vs, Fight takes a Wound for each success, Heal stabilises or heals, and Fix mends a ship.'],
  options: { ...poolOptions, note: noteOption, secret: secretOption },
  run: (turn, { what: skill, as: roller, ...rest }) => rollView(turn, { roller, skill, ...rest }),
});

const odds = command({
  path: 'odds',
  about: 'The exact chances of a skill roll; rolls nothing',
  options: poolOptions,
  run(turn, { what: skill, as: roller, ...rest }) {
    const attempt = { roller, skill, ...rest };
    const { target, vs } = attempt;
    const { dice } = poolFor(turn.state, attempt);
    const spread = successOdds(dice, target);
    const mostHelp = diceLent(Number.POSITIVE_INFINITY, skillsOf(roller)[skill], 0);
    const upTo = (most: number): number[] =>
      Array.from({ length: Math.min(most, MOST_ODDS_LINES) }, (_, index) => index + 1);
    const felling =
      skill === 'Fight' && vs && !vs.hidden && !isDown(vs)
        ? [`To bring down ${vs.name}: ${percent(atLeast(spread, vs.wounds), 1)}`]
        : [];
    const card = {
      title: attemptTitle(attempt),
      lines: [[bold(percent(atLeast(spread, 1), 1)), ` to succeed with ${dice}d6`], ...felling],
      sections: [
        {
          heading: 'At least',
          lines: upTo(dice)
            .slice(1)
            .map((least) => `${successCount(least)}: ${percent(atLeast(spread, least), 1)}`),
        },
        {
          heading: 'With Help',
          lines: upTo(mostHelp).map((lent) => `+${lent}d6: ${percent(chanceToSucceed(dice + lent, target), 1)}`),
        },
        {
          heading: 'At each target',
          lines: TARGETS.map(({ number }) => `${targetWords(number)}: ${percent(chanceToSucceed(dice, number), 1)}`),
        },
      ],
      rows: [[rollButton('Roll it', attempt)]],
      picture: {
        kind: 'chart' as const,
        title: `${dice}d6 at ${targetWords(target)}`,
        axis: 'successes',
        bars: spread.map((chance, successes) => ({ label: String(successes), chance, marked: successes > 0 })),
      },
    };
    return { private: card };
  },
});

const fighterById = (turn: SublightTurn, id: string, controlled: boolean = false): Fighter =>
  findSheet(turn, ['characters', 'ships'], id, { controlled }) as Fighter;

const shoot = command({
  path: 'shoot',
  about: 'Take the shot that a miss gave you',
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const { shooter, at, target } = takeOffer(
      turn.state.returnShots,
      offer,
      'That shot has been taken, or the moment has passed.',
    );
    return rollView(
      turn,
      { roller: fighterById(turn, shooter, true), skill: 'Fight', target, vs: fighterById(turn, at) },
      true,
    );
  },
});

const blow = command({
  path: 'blow',
  about: "Turn a roll's successes into Wounds",
  unlisted: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const { holder, at, hits } = takeOffer(
      turn.state.blows,
      offer,
      'Those successes have been used, or a newer roll has replaced them.',
    );
    const roller = fighterById(turn, holder, true);
    const victim = fighterById(turn, at);
    const report = new Report();
    hurt(victim, hits);
    tellWounds(report, victim);
    moveOn(turn, report);
    report.offer(undoButton(turn));
    return {
      ...report.view(turn, { title: `${roller.name} costs ${victim.name} ${count(hits, 'Wound')}` }),
      notable: isDown(victim),
    };
  },
});

export const rollCommands: GameCommand<State>[] = [roll, odds, shoot, blow];
