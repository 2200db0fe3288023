import type { GameCommand } from '../../../core/command.ts';
import { integer } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { count, track } from '../../../core/words.ts';
import { aboutSheet, sheetCard } from '../../../table/cards.ts';
import { actingOption } from '../../../table/options.ts';
import { shareOf, unspent } from '../crew/numbers.ts';
import { MOST_POINTS } from '../ship/edit.ts';
import { budgetOf, pointsInvested, pointsSpent } from '../ship/numbers.ts';
import { shipRules } from '../ship/sheet.ts';
import { command, type State } from '../state.ts';

import { ownShip } from './options.ts';
import { refit } from './shipyard.ts';

const investor = actingOption<State>('Who invests, if not your active character');

const invest = command({
  path: 'ship invest',
  about: 'Put your Quality Points into the ship, as your share',
  options: {
    amount: integer('Quality Points to put in; negative takes them back', -MOST_POINTS, MOST_POINTS),
    ship: ownShip,
    as: investor,
  },
  run: (turn, { amount, ship, as: character }) =>
    refit(turn, ship, () => {
      const [share, free] = [shareOf(ship, character), unspent(character, 'Quality')];
      if (ship.npc || character.npc)
        refuse('Shares are for the crew and its ships. A GM grants points with /ship edit.');
      if (amount === 0) refuse('Invest at least 1 point, or take some back with a negative amount.');
      if (amount > free)
        refuse(`${character.name} has ${count(free, 'Quality Point')} unspent. Invest fewer, or take a drawback.`);
      if (share + amount < 0) refuse(`${character.name}'s share is only ${share}. Take back that many at most.`);
      const others = ship.shares.filter((entry) => entry.character !== character.id);
      ship.shares = share + amount > 0 ? [...others, { character: character.id, points: share + amount }] : others;
      character.invested += amount;
      const verb = amount > 0 ? 'invests' : 'takes back';
      return `${character.name} ${verb} ${count(Math.abs(amount), 'point')}. ${track('Share', share + amount, pointsInvested(ship))}.`;
    }),
});

const stake = command({
  path: 'ship stake',
  about: 'Ask how much to invest',
  unlisted: true,
  options: { ship: ownShip, as: investor },
  run: (_turn, { ship, as: character }) => ({
    form: {
      title: `Invest in ${ship.name}`,
      path: 'ship invest',
      args: { ship: ship.id, as: character.id },
      fields: [{ name: 'amount', label: `Quality Points (${unspent(character, 'Quality')} unspent)`, required: true }],
    },
  }),
});

const approve = command({
  path: 'ship approve',
  about: "GM: approve the ship's build",
  gmOnly: true,
  options: { ship: ownShip },
  run(turn, { ship }) {
    if (ship.approved) refuse(`${ship.name} is approved as it stands. There is nothing to do.`);
    if (pointsSpent(ship) > budgetOf(ship))
      refuse(
        `The shell costs ${pointsSpent(ship)} points, and ${ship.name} has ${budgetOf(ship)}. The crew pays with /ship invest.`,
      );
    ship.approved = true;
    const log = `${ship.name} is approved.`;
    const card = sheetCard(shipRules, turn.state, ship);
    return { ...aboutSheet(ship, { ...card, lines: [log, ...card.lines] }, log), notable: true };
  },
});

export const shareCommands: GameCommand<State>[] = [invest, stake, approve];
