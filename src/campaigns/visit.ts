import { type Command, declarer } from '../core/command.ts';
import { refuse } from '../core/refusal.ts';
import type { Button, Row, View } from '../core/view.ts';
import type { Game } from '../table/game.ts';
import type { TableTurn } from '../table/state.ts';
import type { Campaign } from './campaign.ts';
import type { Reply, Request } from './request.ts';
import type { Services } from './services.ts';

/** What a command that needs the store is given. Its state is read-only; it writes through `perform`. */
export interface Visit extends TableTurn {
  request: Request;
  services: Services;
  /** This channel's campaign. */
  campaign: Campaign | undefined;
}

interface Reach {
  /** Runs in a server's channel that has no campaign. */
  withoutCampaign?: boolean;
}

export type StoreCommand = Command<Visit, Promise<View | Reply>> & Reach;

export const storeCommand = declarer<Visit, Promise<View | Reply>, Reach>();

export function gameButtons(games: readonly Game[]): Row {
  return games.map((game): Button => ({ label: game.name, path: 'campaign start', args: { game: game.id } }));
}

export function refuseWithoutCampaign({ guildId }: Request, games: readonly Game[]): never {
  if (guildId === undefined)
    refuse('Campaigns live in servers. Here you can roll dice, as in /roll 2d6+1, or read /help.');
  return refuse('This channel has no campaign. Pick a game to start one as its GM, or use /campaign link.', [
    gameButtons(games),
  ]);
}

export function campaignOf({ campaign, request, services }: Visit): Campaign {
  return campaign ?? refuseWithoutCampaign(request, services.catalog.games);
}

export function guildOf({ request, services }: Visit): string {
  return request.guildId ?? refuseWithoutCampaign(request, services.catalog.games);
}

export function requireWhole({ damaged: [sheet] }: Campaign): void {
  if (!sheet) return;
  refuse(
    `One of this campaign's sheets (${sheet.kind} ${sheet.id}) is damaged, so play is stopped and nothing was changed. ` +
      'A GM can still save everything with /campaign export, mend the file and import it.',
  );
}
