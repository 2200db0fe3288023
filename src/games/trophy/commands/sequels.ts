import type { GameCommand } from '../../../core/command.ts';
import { findOffer, takeOffer } from '../../../core/offers.ts';
import { carried, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { count, dotted } from '../../../core/words.ts';
import { reviseAnswer } from '../../../table/asks/revise.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { addItem, amountHeld, spendItem } from '../../../table/items/state.ts';
import { offerOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { followThrough } from '../fight/flow.ts';
import { pushRisk } from '../rolls/risk.ts';
import { requireNotLost, takeToll } from '../rolls/ruin.ts';
import { STARTING_RUIN, TOKENS_FOR_A_GOAL, unmarked } from '../rules.ts';
import { type Character, CRED, command, type State, TOKEN, type TrophyTurn } from '../state.ts';
import { boxTrack, ruinTrack } from '../words.ts';
import { controlled, rollerOption } from './options.ts';
import { rolledView } from './roll-view.ts';

export const ROLL_PASSED = 'That roll has been pushed, settled or replaced by a newer one.';

export function pushView(turn: TrophyTurn, offer: string): View {
  const risk = findOffer(turn.state.risks, offer, ROLL_PASSED);
  const roller = controlled(turn, risk.holder);
  requireNotLost(roller);
  const report = new Report();
  const frame = { title: dotted(roller.name, 'Risk Roll, pushed'), roller, secret: risk.secret || roller.hidden };
  const pushed = pushRisk(turn, roller, risk, report);
  reviseAnswer(turn, risk, pushed.outcome);
  return rolledView(turn, report, frame, pushed);
}

const push = command({
  path: 'push',
  about: 'Add a dark die to a Risk Roll and roll again',
  unlisted: true,
  options: { offer: offerOption },
  run: (turn, { offer }) => pushView(turn, offer),
});

export function tollView(turn: TrophyTurn, offer: string): View {
  const owed = takeOffer(turn.state.tolls, offer, 'That has been marked already, or the moment has passed.');
  const report = new Report();
  takeToll(turn, controlled(turn, owed.holder), owed, false, report);
  followThrough(turn, report);
  report.offer(undoButton(turn));
  return report.view(turn, { title: 'A secret roll has its effect' });
}

const toll = command({
  path: 'toll',
  about: "Put a secret roll's consequences on the sheet",
  unlisted: true,
  options: { offer: offerOption },
  run: (turn, { offer }) => tollView(turn, offer),
});

export function soakView(turn: TrophyTurn, offer: string): View {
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
}

const soak = command({
  path: 'soak',
  about: "Mark a piece of armour to cancel one roll's Ruin",
  unlisted: true,
  options: { offer: offerOption },
  run: (turn, { offer }) => soakView(turn, offer),
});

export function spendTokens(turn: TrophyTurn, hunter: Character, use: 'loot' | 'goal'): View {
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
}

const tokens = command({
  path: 'tokens',
  about: 'Spend Hunt tokens',
  unlisted: true,
  options: { use: carried(word('What they buy', 'use', ['loot', 'goal'])), as: rollerOption },
  run: (turn, { use, as }) => spendTokens(turn, as, use),
});

export const sequelCommands: GameCommand<State>[] = [push, toll, soak, tokens];
