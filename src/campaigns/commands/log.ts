import { carried, integer, optional, text, withDefault, word } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import type { Press, Row } from '../../core/view.ts';
import { dotted } from '../../core/words.ts';
import { fairnessLines } from '../../dice/fairness.ts';
import { characterOrShipOption } from '../../table/options.ts';
import type { TableState } from '../../table/state.ts';
import { describeFilter, entriesFor, type LogFilter, NARROWINGS, type Stretch } from '../history/filter.ts';
import { entryLine, takePage } from '../history/page.ts';
import { transcript } from '../history/transcript.ts';
import { deferIfSlow, longJob } from '../slow.ts';
import { fileStem, megabytes, pack, requireUploads } from '../upload.ts';
import { campaignOf, type StoreCommand, storeCommand } from '../visit.ts';

/** The buttons that turn pages must carry it. */
const LONGEST_SEARCH = 40;

const filterOptions = {
  who: optional(characterOrShipOption<TableState>('Only what involved this character or ship')),
  search: optional(text('Only entries with these words', LONGEST_SEARCH)),
  only: carried(withDefault(word('Which entries', 'filter', ['all', 'mine', 'key']), 'all')),
};

const argsOf = ({ who, search, only }: LogFilter): Press['args'] => ({
  who: who?.id,
  search,
  only: only === 'all' ? undefined : only,
});

function controls(filter: LogFilter, newerThan: number | undefined, olderThan: number | undefined): Row[] {
  const args = argsOf(filter);
  const choices = Object.entries(NARROWINGS).map(([value, label]) => ({
    value,
    label,
    selected: value === filter.only,
  }));
  return [
    [
      { label: 'Newer', path: 'log', args: { ...args, at: newerThan ?? 0 }, disabled: newerThan === undefined },
      { label: 'Older', path: 'log', args: { ...args, at: -(olderThan ?? 1) }, disabled: olderThan === undefined },
      { label: 'Download', path: 'log file', args },
    ],
    { path: 'log', args: { ...args, only: undefined }, fills: 'only', placeholder: 'Show', choices },
  ];
}

const log = storeCommand({
  path: 'log',
  about: "The campaign's history, and how the table's dice have fallen",
  details: [
    'A search ignores case and accents, and also finds those who have left the story by name.',
    'Download gives all that matches as a Markdown file. Secrets show only to their author and the GMs.',
  ],
  options: { ...filterOptions, at: carried(optional(integer('After this action, or if negative before', -1e9, 1e9))) },
  async run(visit, { at, ...filter }) {
    const { info, tally } = campaignOf(visit);
    const forward = at !== undefined && at > 0;
    const stretch: Stretch = forward
      ? { campaignId: info.id, order: 'oldest', after: at }
      : { campaignId: info.id, order: 'newest', before: at ? -at : undefined };
    const found = entriesFor(visit.services.store, visit.actor, stretch, filter);
    const { entries, more } = await deferIfSlow(visit.request, 'private', takePage(found));
    if (forward) entries.reverse();

    const [hasNewer, hasOlder] = forward ? [more, true] : [at !== undefined, more];
    const [newest, oldest] = [entries[0]?.action.number, entries.at(-1)?.action.number];
    const filtered = describeFilter(filter);
    return {
      private: {
        title: dotted('Log', filtered),
        lines: entries.length > 0 ? entries.map(entryLine) : ['Nothing in the log matches that.'],
        sections: hasNewer || filtered ? [] : [{ heading: "The table's dice", lines: fairnessLines(tally) }],
        rows: controls(filter, hasNewer ? newest : undefined, hasOlder ? oldest : undefined),
      },
      replace: at !== undefined || visit.typed.only !== undefined,
    };
  },
});

const download = storeCommand({
  path: 'log file',
  about: 'Download the log as Markdown',
  unlisted: true,
  options: filterOptions,
  run(visit, filter) {
    const { request, services, actor } = visit;
    const { info } = campaignOf(visit);
    requireUploads(request);
    return longJob(request, async () => {
      const title = dotted(`The log of ${info.name}`, describeFilter(filter));
      const entries = entriesFor(services.store, actor, { campaignId: info.id, order: 'oldest' }, filter);
      const { file } = await pack(`${fileStem(info.name)}-log.md`, transcript(title, entries), request.uploadLimit);
      if (file.bytes.length > request.uploadLimit) {
        refuse(
          `Even gzipped, that log is over this server's upload limit of ${megabytes(request.uploadLimit)}. ` +
            'Narrow it with who or search, and download that.',
        );
      }
      return { private: { title, lines: ['All that you may read, oldest first.'], file } };
    });
  },
});

export const logCommands: readonly StoreCommand[] = [log, download];
