import { makeOffer } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import { scan } from '../../../core/sheets.ts';
import { bold, type Text } from '../../../core/text.ts';
import type { Button } from '../../../core/view.ts';
import { capitalised, list } from '../../../core/words.ts';
import { isCharacter } from '../../../table/crew.ts';
import type { Report } from '../../../table/report.ts';
import { chanceThat } from '../chances.ts';
import { compareContest, contestRuin, facesOf, type Pool, poolOf, rollPool, showing } from '../rules.ts';
import type { Character, State, TrophyTurn } from '../state.ts';
import { diceFrom, handLine, sourceWords } from '../words.ts';
import { type Attempt, lightSources, type Rolled, skillsOf } from './attempt.ts';
import { ruinToll, takeToll } from './ruin.ts';

export const contestPool = (attempt: Attempt): Pool =>
  poolOf(Math.max(diceFrom(lightSources('contest', attempt)), attempt.dark ? 0 : 1), attempt.dark);

/** What a rival rolls who has chosen nothing: their Ruin, and a skill if they have any. */
export const rivalPool = (rival: Character): Pool => contestPool({ roller: rival, skill: skillsOf(rival)[0] });

export function rivalOf({ roller, vs }: Attempt): Character | undefined {
  if (vs && !isCharacter(vs)) refuse(`A Contest is between characters, and ${vs.name} is a ship. Name a character.`);
  if (vs?.id === roller.id) refuse(`${roller.name} cannot be their own rival. Name someone else in vs.`);
  return vs as Character | undefined;
}

/** The rival's roll that waits for this one. */
export function challengeTo(state: State, { roller, vs }: Attempt): State['contests'][string] | undefined {
  return scan(state.contests).findLast((open) =>
    vs ? open.holder === vs.id && (open.vs ?? roller.id) === roller.id : open.vs === roller.id,
  );
}

function tally(faces: readonly number[]): string {
  const present = [6, 5, 4, 3, 2, 1].filter((face) => faces.includes(face));
  return list(present.map((face) => (showing(faces, face) === 1 ? `a ${face}` : `${showing(faces, face)} × ${face}`)));
}

function rollForRival(turn: TrophyTurn, rival: Character, report: Report): number[] {
  const hand = rollPool(turn.dice, rivalPool(rival));
  const lines: Text[] = [`${rival.name} rolls:`, handLine(hand)];
  if (rival.hidden) report.veil([`${rival.name} rolls out of sight.`], lines);
  else report.tell(...lines);
  return facesOf(hand);
}

export function rollContest(turn: TrophyTurn, attempt: Attempt, report: Report): Rolled {
  const { state } = turn;
  const { roller, secret = false } = attempt;
  const challenge = challengeTo(state, attempt);
  const rival = rivalOf(attempt) ?? state.characters[challenge?.holder ?? ''];
  const pool = contestPool(attempt);
  const hand = rollPool(turn.dice, pool);
  const faces = facesOf(hand);
  report.tell(handLine(hand));
  if (challenge) report.tell(`${rival?.name} had ${tally(challenge.faces)}.`);
  const theirs = challenge?.faces ?? (rival?.npc ? rollForRival(turn, rival, report) : undefined);

  let outcome = tally(faces);
  if (theirs) {
    const lead = compareContest(faces, theirs);
    outcome = lead === 0 ? 'a tie' : `${lead > 0 ? roller.name : rival?.name} wins`;
    if (challenge && !secret) delete state.contests[challenge.id];
  } else if (!secret) {
    makeOffer(state.contests, { id: turn.newId(), holder: roller.id, vs: rival?.id, faces });
    report.offer(...answers(rival, roller));
  }
  report.tell(
    bold(outcome.startsWith('a ') ? capitalised(outcome) : outcome),
    sourceWords(lightSources('contest', attempt), pool),
  );
  takeToll(turn, roller, ruinToll(contestRuin(hand.dark)), secret, report);
  return { outcome, chance: challenge && chanceThat(pool, (mine) => compareContest(mine, challenge.faces) > 0) };
}

/** With no rival named, whoever presses is the rival. */
function answers(rival: Character | undefined, challenger: Character): Button[] {
  const args = { what: 'contest', vs: challenger.id, as: rival?.id };
  return [
    { label: rival ? `${rival.name}: answer` : 'Answer', path: 'roll', args },
    { label: 'Answer with a skill', path: 'roll', args: { ...args, with: 'skill' } },
  ];
}
