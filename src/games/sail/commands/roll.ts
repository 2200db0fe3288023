import type { GameCommand } from '../../../core/command.ts';
import { fold, narrow, pick, splitList } from '../../../core/names.ts';
import { findOffer } from '../../../core/offers.ts';
import { carried, optional, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { snapshot } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { findSheet, noteOption, offerOption, secretOption } from '../../../table/options.ts';
import { complicate } from '../complications.ts';
import { spendLuck } from '../luck.ts';
import { diceIn, readApproach } from '../pool.ts';
import { attemptView, canReroll, rollView } from '../roll-view.ts';
import { tally } from '../rules.ts';
import { type Character, command, type Roll, type SailTurn, type State } from '../state.ts';
import { moveFor } from '../struggle.ts';
import { keepRoll, latestRoll, testOf } from '../tests.ts';
import { poolOptions } from './options.ts';

type Strain = 'skill' | 'stat';

const REROLL = { value: 'reroll', detail: 'your latest roll again, for Luck' };
const NOT_LATEST = "Only a character's latest roll can be rerolled, and that one has been rerolled or replaced.";

export const rollerOfRoll = (turn: SailTurn, { roller }: Readonly<Roll>): Character =>
  findSheet(turn, ['characters'], roller, { controlled: true }) as Character;

/** Takes a complication in place of Luck. It is felt on the reroll that it buys. */
function strain(
  roller: Character,
  roll: Readonly<Roll>,
  on: Strain,
): Pick<Roll, 'pool' | 'strained'> & { cost: string } {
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
  if (!on) {
    const strainable = move && !roll.strained;
    spendLuck(turn, roller, strainable ? 'A complication can still buy a reroll.' : 'Others can join in with /help.');
  }
  const { cost, ...changed } = on ? strain(roller, roll, on) : { cost: 'Spends Luck', pool: roll.pool };
  const again = { ...roll, ...changed, id: turn.newId(), faces: turn.dice.roll(diceIn(changed.pool), 6) };
  const { successes, failures } = tally(again.faces);
  if (move) Object.assign(move, { successes, failures });
  return rollView(turn, roller, keepRoll(state, again), { reroll: cost });
}

function typedRerollView(turn: SailTurn, roller: Character, payment: string | undefined): View {
  const { target, modifier, note, secret } = turn.typed;
  if (target ?? modifier ?? note ?? secret)
    refuse('A reroll repeats the whole roll as it was. Leave out target, modifier, note and secret.');
  const roll = latestRoll(turn.state, roller.id) ?? refuse(`${roller.name} has no roll to reroll. Use /roll first.`);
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
  run(turn, { what, with: aids, as: character, ...rest }) {
    if (/^re-?roll$/.test(fold(what))) return typedRerollView(turn, character, aids);
    // A test changes no sheet of the roller's, and a snapshot is far cheaper to read than a draft.
    const roller = snapshot(character);
    return attemptView(turn, {
      ...readApproach(turn.state, roller, [what, ...splitList(aids ?? '')]),
      roller,
      ...rest,
    });
  },
});

const reroll = command({
  path: 'reroll',
  about: 'Roll the whole pool again',
  unlisted: true,
  options: { offer: offerOption, on: carried(optional(word('What takes a complication', 'part', ['skill', 'stat']))) },
  run: (turn, { offer, on }) => rerollView(turn, findOffer(turn.state.rolls, offer, NOT_LATEST), on),
});

export const rollCommands: GameCommand<State>[] = [roll, reroll];
