import type { GameCommand } from '../../../core/command.ts';
import { fold, narrow, pick } from '../../../core/names.ts';
import { findOffer } from '../../../core/offers.ts';
import { carried, optional, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { scan, snapshot } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { findSheet, noteOption, offerOption, secretOption } from '../../../table/options.ts';
import { complicate } from '../complications.ts';
import { requireLuck, rerollsTrack, spendLuck } from '../luck.ts';
import { diceIn } from '../pool.ts';
import { attemptView, canReroll, rollView } from '../roll-view.ts';
import { tally } from '../rules.ts';
import { type Character, command, type Roll, type SailTurn, type State } from '../state.ts';
import { moveFor } from '../struggle.ts';
import { isUntraced, keepRoll, latestRoll, testOf } from '../tests.ts';
import { poolOptions, readAttempt } from './options.ts';

type Strain = 'skill' | 'stat';

const REROLL = { value: 'reroll', detail: 'your latest roll again, for Luck' };
const NOT_LATEST =
  "Only a character's latest roll can be rerolled, and that one has been rerolled, replaced or left too long.";

export const rollerOfRoll = (turn: SailTurn, { roller }: Readonly<Roll>): Character =>
  findSheet(turn, ['characters'], roller, { controlled: true }) as Character;

/** What a reroll costs, in words, and how that changes the roll. */
type Payment = Pick<Roll, 'pool'> & Partial<Roll> & { cost: string };

/** An open sheet's Luck would betray a GM's secret roll, so there it is only owed. */
function useLuck(turn: SailTurn, roller: Character, roll: Readonly<Roll>): Payment {
  const { pool, inStruggle, strained, secret, owed = 0 } = roll;
  const otherwise =
    inStruggle && !strained ? 'A complication can still buy a reroll.' : 'Others can join in with /help.';
  requireLuck(turn.state, roller, owed, secret ? 'The result stands.' : otherwise);
  if (isUntraced(roll) && !roller.hidden) return { pool, owed: owed + 1, cost: 'Uses Luck, unseen on the sheet' };
  spendLuck(turn, roller, 1);
  return { pool, cost: 'Spends Luck' };
}

/** Takes a complication in place of Luck. It is felt on the reroll that it buys. */
function strain(roller: Character, roll: Readonly<Roll>, on: Strain): Payment {
  if (!roll.inStruggle) refuse('A complication buys a reroll only in a Struggle. Spend Luck instead.');
  if (roll.strained)
    refuse('A complication buys one reroll for each roll, and this roll has had it. Luck can buy more.');
  const name = on === 'skill' ? roll.pool.name : roll.pool.stat;
  complicate(roller, name, 1);
  const parts = [...roll.pool.parts, { name: 'new complication', dice: -1, signed: true }];
  return { pool: { ...roll.pool, parts }, strained: true, cost: `Takes a complication: ${name} -1` };
}

function rerollView(turn: SailTurn, roll: Readonly<Roll>, on: Strain | undefined): View {
  const { state } = turn;
  const roller = rollerOfRoll(turn, roll);
  const move = moveFor(state, roll);
  if (latestRoll(state, roll.holder)?.id !== roll.id) refuse(NOT_LATEST);
  if (roll.inStruggle && !move) refuse('That Struggle is closed, so its rolls stand. Find another approach.');
  if (!canReroll(roll, testOf(state, roll))) refuse('That test was a success, and only a failure can be rerolled.');
  const { cost, ...changed } = on ? strain(roller, roll, on) : useLuck(turn, roller, roll);
  const again = { ...roll, ...changed, id: turn.newId(), faces: turn.dice.roll(diceIn(changed.pool), 6) };
  const { successes, failures } = tally(again.faces);
  if (move) Object.assign(move, { successes, failures });
  return rollView(turn, roller, keepRoll(state, again), { reroll: cost, replaces: roll });
}

function typedRerollView(turn: SailTurn, roller: Character, payment: string | undefined): View {
  const { target, modifier, note, secret } = turn.typed;
  const holders = turn.actor.isGm ? [roller.id, turn.actor.id] : [roller.id];
  const roll =
    scan(turn.state.rolls).findLast((kept) => kept.roller === roller.id && holders.includes(kept.holder)) ??
    refuse(`${roller.name} has no roll to reroll. Use /roll first.`);
  if (target ?? modifier ?? note ?? (secret && !roll.secret))
    refuse('A reroll repeats the whole roll as it was. Leave out target, modifier, note and secret.');
  const { name, stat } = roll.pool;
  const ways = [...new Set(['Luck', 'complication', name, stat])];
  const way = pick(payment ?? 'Luck', ways, { noun: 'way to pay for a reroll', names: (known) => known });
  return rerollView(turn, roll, way === 'Luck' ? undefined : way === stat ? 'stat' : 'skill');
}

const roll = command({
  path: 'roll',
  about: 'Roll a stat and a skill; each 4, 5 or 6 is a success',
  details: [
    'what:reroll spends Luck on your latest roll. In a Struggle, add with:complication to take one instead.',
    'In a Struggle, your first roll of each exchange counts toward it.',
  ],
  options: {
    ...poolOptions,
    what: {
      ...poolOptions.what,
      suggest: (turn: SailTurn, typed: string) => [
        ...poolOptions.what.suggest(turn, typed),
        ...narrow(typed, typed === '' ? [] : [REROLL], ({ value }) => value),
      ],
    },
    note: noteOption,
    secret: secretOption,
  },
  run(turn, { note, secret, ...typed }) {
    if (/^re-?roll$/.test(fold(typed.what))) return typedRerollView(turn, typed.as, typed.with);
    // A test changes no sheet of the roller's, and a snapshot is far cheaper to read than a draft.
    return attemptView(turn, { note, secret, ...readAttempt(turn, { ...typed, as: snapshot(typed.as) }) });
  },
});

const reroll = command({
  path: 'reroll',
  about: 'Roll the whole pool again',
  unlisted: true,
  options: { offer: offerOption, on: carried(optional(word('What takes a complication', 'part', ['skill', 'stat']))) },
  run: (turn, { offer, on }) => rerollView(turn, findOffer(turn.state.rolls, offer, NOT_LATEST), on),
});

const owed = command({
  path: 'luck owed',
  about: "Take the Luck that a GM's secret rerolls used off the sheet",
  unlisted: true,
  gmOnly: true,
  options: { offer: offerOption },
  run(turn, { offer }) {
    const gone = 'That Luck has been spent already, or a newer secret roll has replaced that one.';
    const roll = findOffer(turn.state.rolls, offer, gone);
    const roller = rollerOfRoll(turn, roll);
    spendLuck(turn, roller, roll.owed ?? refuse(gone));
    roll.owed = undefined;
    const lines = [`${roller.name} spends Luck.`, rerollsTrack(turn.state, roller)];
    return aboutSheet(roller, { lines, rows: [[undoButton(turn)]] });
  },
});

export const rollCommands: GameCommand<State>[] = [roll, reroll, owed];
