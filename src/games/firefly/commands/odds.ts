import { refuse } from '../../../core/refusal.ts';
import { bold } from '../../../core/text.ts';
import type { Section } from '../../../core/view.ts';
import { percent, signed } from '../../../core/words.ts';
import { throughDefences } from '../harm.ts';
import { ACTIONS, isShot } from '../rolls/actions.ts';
import { type Attempt, attemptTitle, objection, shipTarget } from '../rolls/attempt.ts';
import { bonusOf, type Check, chanceToPass, checkFor, FACES, helmAttempt, replyTerms } from '../rolls/check.ts';
import { weaponBlow } from '../rolls/effects.ts';
import { levelWords, termWords } from '../rolls/perform.ts';
import { aimOf } from '../rolls/terms.ts';
import { DIE, successLevels, sum } from '../rules.ts';
import { command, type State } from '../state.ts';
import { attemptFrom } from './attempts.ts';
import { rollButtons, rollOptions } from './roll.ts';

const chanceWords = (check: Check): string => percent(chanceToPass(check));

/** The chance of ending with each number of success levels, where 0 is any failure. */
function spreadOf(check: Check): { levels: number; chance: number }[] {
  const atLeast = (levels: number): number => (levels === 0 ? 1 : chanceToPass({ ...check, levelsNeeded: levels }));
  const reachable = new Set([0, ...FACES.map((face) => successLevels(face + bonusOf(check.terms)))]);
  return [...reachable]
    .map((levels) => ({
      levels,
      chance: Number((atLeast(levels) - atLeast(levels + 1)).toFixed(2)),
    }))
    .filter(({ chance }) => chance > 0);
}

function whatIf(state: State, attempt: Attempt, check: Check): Section {
  const target = shipTarget(attempt);
  const attacks = attempt.action && ACTIONS[attempt.action].attack;
  const evasion = attacks && target ? helmAttempt(state, target, 'Evade') : undefined;
  const changed = (value: number): Check => ({ ...check, terms: [...check.terms, { name: '', value }] });
  const aim = aimOf(state, attempt);
  const cases: (readonly [string, Check] | false | undefined)[] = [
    !attempt.drama && ['With a Drama Point', checkFor(state, { ...attempt, drama: true })],
    evasion && [`If ${target?.name} evades`, { ...check, rival: { name: '', terms: replyTerms(state, evasion) } }],
    // Aims do not stack, so a better one takes the place of the present one.
    ...(isShot(attempt.action)
      ? [1, 2, 3].map((gain) => [`With aim ${signed(aim + gain)}`, changed(gain)] as const)
      : [-2, 2].map((value) => [`With a modifier of ${signed(value)}`, changed(value)] as const)),
  ];
  const lines = cases
    .flatMap((entry) => (entry && chanceToPass(entry[1]) !== chanceToPass(check) ? [entry] : []))
    .map(([words, other]) => `${words}: ${chanceWords(other)}`);
  return { heading: 'What if', lines };
}

function damageLines(attempt: Attempt, check: Check): string[] {
  const { weapon, ship, dramaDamage } = attempt;
  const target = shipTarget(attempt);
  if (!weapon) return [];
  const drama = Number(dramaDamage ?? 0) + Number(ship?.boosts.includes('damage'));
  const dealt = FACES.map((face) => successLevels(face + bonusOf(check.terms)))
    .filter((levels) => levels >= check.levelsNeeded)
    .map((levels) => weaponBlow(weapon, levels, drama).damage)
    .map((damage) => (target ? throughDefences(target, damage).taken : damage));
  if (dealt.length === 0) return [];
  const after = target ? 'after Structure and Passive Shields' : 'before defences';
  return [`A hit does ${dealt[0]} to ${dealt.at(-1)} damage ${after}; ${sum(dealt) / DIE} a shot on average.`];
}

export const oddsCommand = command({
  path: 'odds',
  about: 'The exact chances of a roll; rolls nothing',
  options: rollOptions,
  run(turn, asked) {
    const { state } = turn;
    const attempt = attemptFrom(turn, asked);
    // A test can be weighed up before it is owed.
    const reason = !attempt.action?.endsWith(' test') && objection(state, attempt);
    if (reason) refuse(reason);
    const check = checkFor(state, attempt);
    if (check.veiled && !turn.actor.isGm)
      refuse('Those odds would give away hidden numbers. Leave out vs to see your own.');
    const spread = spreadOf(check);
    const title = attemptTitle(attempt);
    return {
      private: {
        title,
        lines: [
          [bold(chanceWords(check)), ` to succeed with d10${signed(bonusOf(check.terms))}`],
          termWords(check.terms),
          ...(check.rival ? [`Against ${check.rival.name}: ${termWords(check.rival.terms)}`] : []),
          ...damageLines(attempt, check),
        ],
        sections: [
          {
            heading: 'At least',
            lines: spread
              .filter(({ levels }) => levels > 0)
              .map(({ levels }) => `${levelWords(levels)}: ${chanceWords({ ...check, levelsNeeded: levels })}`),
          },
          whatIf(state, attempt, check),
        ],
        rows: [rollButtons('Roll it', asked, attempt)],
        picture: {
          kind: 'chart',
          title,
          axis: 'success levels',
          bars: spread.map(({ levels, chance }) => ({
            label: String(levels),
            chance,
            marked: levels >= check.levelsNeeded,
          })),
        },
      },
    };
  },
});
