import type { GameCommand } from '../../../core/command.ts';
import { integer, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { count } from '../../../core/words.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { characterOrShipOption, noteOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { moveOn, takesPart } from '../fight.ts';
import { fullWoundLine } from '../fighters.ts';
import { tellWounds } from '../rolls.ts';
import { hurt, isDown, MOST_WOUNDS, restore } from '../rules.ts';
import { command, type Fighter, type State, type SublightTurn } from '../state.ts';

export const woundsOption = integer('How many Wounds', 1, MOST_WOUNDS);

/** What a GM does to a hidden sheet outside a fight is preparation, which the table does not see. */
const isOffstage = (state: State, { id, hidden }: Fighter): boolean =>
  hidden && !(state.fight && takesPart(state, state.fight, id));

function woundsView(turn: SublightTurn, fighter: Fighter, title: string, note?: string): View {
  if (isOffstage(turn.state, fighter))
    return { private: { title, lines: [fullWoundLine(fighter), ...noteLines(note)], rows: [[undoButton(turn)]] } };
  const report = new Report();
  tellWounds(report, fighter);
  report.tell(...noteLines(note));
  moveOn(turn, report);
  report.offer(undoButton(turn));
  return report.view(turn, { title });
}

export function woundView(turn: SublightTurn, fighter: Fighter, amount: number, note?: string): View {
  const before = fighter.wounds;
  hurt(fighter, amount);
  const loss = fighter.hidden || before === 0 ? 'is hit' : `loses ${count(before - fighter.wounds, 'Wound')}`;
  const view = woundsView(turn, fighter, `${fighter.name} ${loss}`, note);
  return { ...view, notable: view.public !== undefined && before > 0 && isDown(fighter) };
}

export function healView(turn: SublightTurn, fighter: Fighter, amount: number): View {
  const before = fighter.wounds;
  if (before === fighter.maxWounds) refuse(`${fighter.name} has lost no Wounds, so there is nothing to restore.`);
  restore(fighter, amount);
  return woundsView(
    turn,
    fighter,
    `${fighter.name} ${fighter.hidden ? 'recovers' : `regains ${count(fighter.wounds - before, 'Wound')}`}`,
  );
}

const who = characterOrShipOption<State>('Which character or ship', { controlled: true });

export const harmCommands: GameCommand<State>[] = [
  command({
    path: 'wound',
    about: 'Take Wounds from a character or ship, with no roll',
    options: { who, amount: withDefault(woundsOption, 1), note: noteOption },
    run: (turn, { who, amount, note }) => woundView(turn, who, amount, note),
  }),
  command({
    path: 'heal',
    about: 'Restore Wounds to a character or ship, with no roll',
    details: ['To treat someone by the rules, roll Heal with vs.'],
    options: { who, amount: withDefault(woundsOption, 1) },
    run: (turn, { who, amount }) => healView(turn, who, amount),
  }),
];
