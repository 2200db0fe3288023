import { type APIInteraction, DiscordAPIError, InteractionType, type REST, RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { answer, campaignFor, suggest } from '../campaigns/answer.ts';
import type { Reply, Request } from '../campaigns/request.ts';
import type { Ending, Services } from '../campaigns/services.ts';
import { Refusal } from '../core/refusal.ts';
import type { Card } from '../core/view.ts';
import { StoreUnavailable } from '../store/store.ts';
import { type Call, formTexts, readCall } from './arguments.ts';
import type { Overlap } from './overlap.ts';
import { lacking, managesServer } from './permissions.ts';
import { Responder } from './responder.ts';
import { parentOfThread } from './threads.ts';
import { Throttle } from './throttle.ts';

const REMEMBERED_INTERACTIONS = 4096;
const SLOW_MS = 2000;

interface Handling {
  reply: Reply;
  outcome: Ending;
  path: string | undefined;
}

function endingOf(error: unknown): Ending {
  if (error instanceof Refusal) return 'refused';
  return error instanceof StoreUnavailable ? 'unavailable' : 'failed';
}

function requestFrom(interaction: APIInteraction, call: Call, responder: Responder): Request {
  const { id, guild_id, channel, member } = interaction;
  const user = member?.user ?? interaction.user;
  return {
    id,
    guildId: guild_id,
    channelId: channel?.id ?? '',
    parentId: parentOfThread(channel),
    user: {
      id: user?.id ?? '',
      name: member?.nick ?? user?.global_name ?? user?.username ?? '',
      roles: member?.roles ?? [],
      managesServer: member !== undefined && managesServer(member.permissions),
    },
    path: call.path,
    typed: call.typed,
    pressedIn: call.campaignId,
    uploadLimit: interaction.attachment_size_limit,
    lacks: (permissions) => lacking(interaction.app_permissions, permissions),
    defer: (visibility) => responder.defer(visibility),
    prepare: (view, campaignId) => responder.prepare(view, campaignId, call.page),
  };
}

/** Takes each interaction to its command and sends the answer. Nothing that goes wrong gets past it. */
export class Dispatcher {
  private readonly inFlight = new Set<Promise<void>>();
  /** The store stops a redelivered action; this also stops a second, different answer to it. */
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  private readonly throttle: Throttle;

  constructor(
    private readonly services: Services,
    private readonly rest: REST,
    private readonly overlap: Overlap,
  ) {
    this.throttle = new Throttle(services.settings.actionsPerMinute);
  }

  receive(interaction: APIInteraction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    const work = this.handle(interaction).finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
  }

  /** Resolves once every interaction received so far is answered. */
  async drain(): Promise<void> {
    await Promise.all(this.inFlight);
  }

  private async handle(interaction: APIInteraction): Promise<void> {
    const { log, events } = this.services;
    const { id: interactionId, guild_id: guildId } = interaction;
    const began = performance.now();
    const responder = new Responder(this.rest, interaction);
    const handling = await this.replyTo(interaction, responder);
    if (!handling) return;
    try {
      await handling.reply.send();
    } catch (error) {
      handling.outcome = 'undelivered';
      const ours = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType;
      log[ours ? 'error' : 'warn']({ err: error, interactionId }, 'the reply did not reach Discord');
    }
    const { outcome, path } = handling;
    const ms = performance.now() - began;
    log[ms < SLOW_MS ? 'debug' : 'info']({ interactionId, guildId, path, outcome, ms }, 'handled');
    events.emit('handled', { outcome, ms });
    for (const shown of responder.boards) events.emit('shown', shown);
    if (outcome === 'undelivered') return;
    await responder
      .attachPictures()
      .catch((err: unknown) => log.warn({ err, interactionId }, 'a picture was left out'));
  }

  /** Undefined if another process has taken the interaction. */
  private async replyTo(interaction: APIInteraction, responder: Responder): Promise<Handling | undefined> {
    const { services } = this;
    const completing = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    let path: string | undefined;
    let campaignId: string | undefined;
    try {
      if (this.overlap.isContested && !(await this.overlap.claim(interaction.id))) return undefined;
      const call = readCall(interaction);
      path = call.path;
      const request = requestFrom(interaction, call, responder);
      if (completing) {
        const choices = await suggest(services, request, call.focused ?? '');
        return { reply: { send: () => responder.suggest(choices) }, outcome: 'answered', path };
      }
      this.throttle.admit(request.user.id, services.clock.now());
      const campaign = await campaignFor(services, request);
      campaignId = campaign?.info.id;
      return { reply: await answer(services, request, campaign), outcome: 'answered', path };
    } catch (error) {
      const sections = [{ heading: 'What you typed, to copy', lines: formTexts(interaction) }];
      const card = { sections, ...this.explain(error, interaction.id, path) };
      const reply = completing ? { send: () => responder.suggest([]) } : this.refusal(responder, card, campaignId);
      return { reply, outcome: endingOf(error), path };
    }
  }

  /** Its buttons name their campaign, as all others do. If one cannot be made, the reason still goes out. */
  private refusal(responder: Responder, card: Card, campaignId: string | undefined): Reply {
    try {
      return responder.prepare({ private: { ...card, refusal: true } }, campaignId);
    } catch (error) {
      this.services.log.error({ err: error, campaignId }, "a refusal's buttons were left out");
      return responder.prepare({ private: { ...card, rows: [], refusal: true } }, campaignId);
    }
  }

  private explain(error: unknown, interactionId: string, path: string | undefined): Card {
    const { log } = this.services;
    if (error instanceof Refusal) return { lines: [error.message], rows: error.rows };
    if (error instanceof StoreUnavailable) {
      log.warn({ err: error.cause, interactionId, path }, 'the database is unavailable');
      const outcome = error.unsure
        ? 'may not have been saved. Check /log before you try again'
        : 'was not saved. Try again in a moment';
      return { lines: [`Bosun cannot reach its database just now, so that ${outcome}.`] };
    }
    log.error({ err: error, interactionId, path }, 'a command failed');
    return {
      lines: [
        `Sorry, something went wrong in Bosun and that was not done. If it keeps happening, give its host this id: ${interactionId}`,
      ],
    };
  }
}
