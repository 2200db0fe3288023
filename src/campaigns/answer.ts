import { createDraft } from 'immer';
import { type Choice, chosen, invoke, type Option, withoutDetail } from '../core/command.ts';
import { MOST_SUGGESTIONS } from '../core/names.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import type { Campaign } from './campaign.ts';
import { NO_GAME } from './catalog.ts';
import { blankState } from './changes.ts';
import { perform } from './perform.ts';
import type { Reply, Request } from './request.ts';
import type { Services } from './services.ts';
import { openTurn } from './turn.ts';
import { refuseWithoutCampaign, requireWhole, type Visit } from './visit.ts';

const NO_STATE = blankState(NO_GAME.kinds);

export async function campaignFor(
  { cache }: Services,
  { guildId, channelId, parentId }: Request,
): Promise<Campaign | undefined> {
  return guildId === undefined ? undefined : cache.at({ guildId, channelId, parentId });
}

function visitFor(services: Services, request: Request, campaign: Campaign | undefined): Visit {
  const world = { dice: services.dice, now: services.clock.now() };
  const { turn } = openTurn(request, campaign?.state ?? createDraft(NO_STATE), 0, world);
  return { ...turn, request, services, campaign };
}

/** Runs a request's command in its channel's campaign. Whatever it changes is saved before this resolves. */
export async function answer(services: Services, request: Request, campaign: Campaign | undefined): Promise<Reply> {
  const { catalog } = services;
  if (request.pressedIn !== undefined && request.pressedIn !== campaign?.info.id) {
    refuse(
      'That belongs to a campaign which is no longer played in this channel. /campaign list shows the campaigns here.',
    );
  }

  const storeCommand = catalog.storeCommand(request.path);
  const visit = storeCommand && visitFor(services, request, campaign);
  if (visit && chosen([storeCommand], visit)) {
    if (!campaign && !storeCommand.withoutCampaign) refuseWithoutCampaign(request, catalog.games);
    const result = await invoke(storeCommand, visit);
    return 'send' in result ? result : request.prepare(result, campaign?.info.id);
  }

  const rivals = catalog.gameCommands(campaign?.game ?? NO_GAME, request.path);
  if (!campaign) {
    const turn = visitFor(services, request, undefined);
    const command = chosen(rivals, turn);
    if (!command?.anywhere) refuseWithoutCampaign(request, catalog.games);
    return request.prepare(invoke(command, turn), undefined);
  }

  const { name, instead } = campaign.game;
  return perform(services, request, campaign, (turn, latest) => {
    requireWhole(latest);
    const advice = instead?.[request.path] ?? '/help lists the commands that it has.';
    return invoke(chosen(rivals, turn) ?? refuse(`${name} does not use /${request.path}. ${advice}`), turn);
  });
}

/** Suggestions for the option being typed, from every command that shares the path. */
export async function suggest(services: Services, request: Request, focused: string): Promise<Choice[]> {
  const { catalog } = services;
  const campaign = await campaignFor(services, request);
  const visit = visitFor(services, request, campaign);
  const storeCommand = catalog.storeCommand(request.path);
  const commands = storeCommand ? [storeCommand] : catalog.gameCommands(campaign?.game ?? NO_GAME, request.path);
  const choices: Choice[] = [];
  for (const command of commands) {
    if (command.gmOnly && !visit.actor.isGm) continue;
    const option: Option<Visit, unknown> | undefined = command.options[focused];
    try {
      choices.push(...((await option?.suggest?.(visit, withoutDetail(request.typed[focused] ?? ''))) ?? []));
    } catch (error) {
      // Other options may be half typed or missing; there is then nothing to suggest.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  // Commands that share a path often share an option too.
  return choices
    .filter(({ value }, index) => choices.findIndex((first) => first.value === value) === index)
    .slice(0, MOST_SUGGESTIONS);
}
