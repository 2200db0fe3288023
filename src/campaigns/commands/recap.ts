import { fold } from '../../core/names.ts';
import { carried, flag, optional, required, suggesting } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Text } from '../../core/text.ts';
import type { Actor } from '../../core/turn.ts';
import type { Button, Card } from '../../core/view.ts';
import { count, DICE_MARK, dotted, shortened } from '../../core/words.ts';
import { PARTY } from '../../table/cards.ts';
import { waitLine, waitsIn } from '../../table/waiting.ts';
import { entriesFor } from '../history/filter.ts';
import { netChanges } from '../history/net-changes.ts';
import { absenceSpan, endsOf, type Span, sessionSpan } from '../history/span.ts';
import { deferIfSlow } from '../slow.ts';
import { campaignOf, requireWhole, storeCommand, type Visit } from '../visit.ts';

const MY_LAST_ACTION = 'my last action';
const MOST_MOMENTS = 12;
const LONGEST_MOMENT = 200;

/** Reads only what everyone may. */
const THE_TABLE: Actor = { id: '', name: '', isGm: false };

type Since = number | typeof MY_LAST_ACTION | undefined;

function readSince(raw: string): Since {
  const words = fold(raw);
  const [, session] = /^(?:session ?)?#?([1-9]\d{0,6})$/.exec(words) ?? [];
  if (session) return Number(session);
  if (/^((this|the|last|latest) )?session( start)?$/.test(words)) return undefined;
  if (/^(me|mine|last|(my )?last (action|turn|post)|i last acted)$/.test(words)) return MY_LAST_ACTION;
  return refuse(`For since, type "${MY_LAST_ACTION}" or a session, such as "session 2".`);
}

const sinceOption = suggesting(
  required<Visit, Since>('Your last action, or a session other than the latest', readSince),
  ({ state }) => [
    MY_LAST_ACTION,
    ...Array.from({ length: state.session.number }, (_, index) => `session ${state.session.number - index}`),
  ],
);

/** What happened, without the faces of the dice, and cut between two words if it is long. */
function retold(wording: string): string {
  const whole = dotted(...wording.split('\n').filter((line) => !line.startsWith(DICE_MARK)));
  return whole.length > LONGEST_MOMENT ? shortened(whole, LONGEST_MOMENT).replace(/( ·)? \S*…$/, ' …') : whole;
}

async function keyMoments(visit: Visit, reader: Actor, { after, upTo }: Span): Promise<Text[]> {
  const stretch = { campaignId: campaignOf(visit).info.id, order: 'newest', after, before: upTo + 1 } as const;
  const latest: Text[] = [];
  for await (const { action, wording } of entriesFor(visit.services.store, reader, stretch, { only: 'key' })) {
    if (action.undoneBy !== null) continue;
    if (latest.length === MOST_MOMENTS)
      return [`These are the latest ${count(MOST_MOMENTS, 'moment')}; /log has the rest.`, ...latest];
    latest.unshift(`• ${retold(wording)}`);
  }
  return latest;
}

async function recap(visit: Visit, since: Since, share: boolean): Promise<Card> {
  const { store } = visit.services;
  const campaign = campaignOf(visit);
  const { game, state } = campaign;
  const reader = share ? THE_TABLE : visit.actor;
  const span = await (since === MY_LAST_ACTION
    ? absenceSpan(store, campaign, visit.actor)
    : sessionSpan(store, campaign, since));
  const sections = [
    { heading: 'Key moments', lines: await keyMoments(visit, reader, span) },
    ...(await netChanges(campaign, await endsOf(store, campaign, span), reader.isGm)),
  ];
  const quiet = sections.every(({ lines }) => lines.length === 0);
  const waits = since === MY_LAST_ACTION ? waitsIn(game, state).map((wait) => waitLine(state, wait)) : [];

  const args = { since: since ?? (state.session.number || undefined) };
  const buttons: Button[] =
    since === MY_LAST_ACTION
      ? [{ label: 'The whole session', path: 'session recap' }]
      : [{ label: 'Since I last acted', path: 'session recap', args: { since: MY_LAST_ACTION } }];
  if (!share && since !== MY_LAST_ACTION)
    buttons.push({ label: 'Show the table', path: 'session recap', args: { ...args, share: true } });
  return {
    title: span.title,
    lines: [...waits, ...(quiet ? ['Nothing on the sheets has changed. /log has every roll.'] : [])],
    sections,
    rows: [[...buttons, PARTY, { label: 'Log', path: 'log' }]],
    self: { path: 'session recap', args: { ...args, share } },
  };
}

export const recapCommand = storeCommand({
  path: 'session recap',
  about: 'What changed in a game session, or since you last acted',
  details: ['It is shown to you alone. Show the table posts it, without anything that is secret.'],
  options: { since: optional(sinceOption), share: carried(flag('Post it for everyone')) },
  async run(visit, { since, share }) {
    requireWhole(campaignOf(visit));
    const visibility = share ? 'public' : 'private';
    return { [visibility]: await deferIfSlow(visit.request, visibility, recap(visit, since, share)) };
  },
});
