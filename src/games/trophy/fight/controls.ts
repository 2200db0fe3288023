import type { Button, Menu, Row } from '../../../core/view.ts';
import { roundKey } from '../../../table/rounds.ts';
import { unmarked } from '../rules.ts';
import { type Action, SPENDS, WAYS, waysFrom } from '../ship-rules.ts';
import type { Fight, State } from '../state.ts';
import { moveOf, shipIn, standingIn } from './roster.ts';
import { obstacleToSpending } from './spending.ts';

const PLANS = [
  ...WAYS.map((way) => {
    const { from, name, effect } = SPENDS[way];
    return { label: `${from}: ${name}`, value: `${from}, ${way}`, detail: effect };
  }),
  { label: 'Repair: tick a Supply box', value: 'Repair, supply', detail: '+1 die to a repair roll' },
  { label: 'Repair: with a dark die', value: 'Repair, dark', detail: 'risk Ruin on the repair roll' },
  { label: 'Comms: with a dark die', value: 'Comms, dark', detail: 'risk Ruin' },
  { label: "Comms: Devil's Bargain", value: 'Comms, bargain', detail: 'a light die, at a price' },
  ...['Fly', 'Engineering', 'Repair'].map((action) => ({
    label: `${action}: see my dice first`,
    value: `${action}, ask`,
    detail: 'the round stops until you spend them',
  })),
];

/** Tells the buttons for one die from those for the next, so that a double press spends one. */
export const heldKey = ({ held }: Fight): string => (held ? `${held.dice}.${held.bonus}` : '');

function pickingRows(state: State, fight: Fight, alone: boolean): Row[] {
  const args = { round: roundKey(fight), redraw: alone };
  const act = (label: string, action: string): Button => ({ label, path: 'fight act', args: { action, ...args } });
  const main = (action: Action): Button => ({ ...act(action, action), tone: 'primary' });
  const standing = standingIn(state, fight);
  const shots = (standing.length > 1 ? standing : []).flatMap(({ id, name }) => [
    { label: `Fire at ${name}`, value: `Fire, ${id}` },
    { label: `Fire at ${name}, with a dark die`, value: `Fire, dark, ${id}` },
  ]);
  const plans: Menu = {
    path: 'fight act',
    args,
    fills: 'action',
    placeholder: 'Pick with a plan…',
    choices: [...shots, ...PLANS],
  };
  return [
    [main('Fire'), main('Fly'), main('Repair'), main('Engineering'), main('Comms')],
    [
      { ...act('Fire + dark die', 'Fire,dark'), tone: 'danger' },
      act('Help', 'Help'),
      act('Pass', 'Pass'),
      act('Withdraw', 'withdraw'),
      { label: 'Reorder', path: 'fight order', args: { round: args.round } },
    ],
    plans,
  ];
}

function spendingRow(state: State, fight: Fight): Row {
  const move = moveOf(fight, fight.held?.who);
  if (!move) return [];
  const args = { as: move.who, round: roundKey(fight), held: heldKey(fight) };
  const spend = (label: string, action: string): Button => ({ label, path: 'fight act', args: { action, ...args } });
  const supplied = move.action === 'Repair' && unmarked(shipIn(state, fight).supply) > 0;
  return [
    ...waysFrom(move.action).map(
      (way): Button => ({
        ...spend(SPENDS[way].name, way),
        tone: 'primary',
        disabled: obstacleToSpending(state, fight, move, way) !== undefined,
      }),
    ),
    ...(supplied ? [spend('Tick a Supply box', 'supply')] : []),
    spend('Spend the rest for me', 'spend'),
  ];
}

export function boardRows(state: State, fight: Fight, alone: boolean): Row[] {
  const args = { round: roundKey(fight) };
  return [
    ...(fight.rolling ? [spendingRow(state, fight)] : pickingRows(state, fight, alone)),
    [
      { label: 'GM: go', path: 'fight go', args },
      { label: 'GM: enemy fires', path: 'fight enemy', args },
      { label: 'GM: act or skip', path: 'fight skip', args },
      { label: 'GM: end', path: 'fight end', args },
    ],
  ];
}
