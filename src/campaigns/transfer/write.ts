import { setImmediate as nextTick } from 'node:timers/promises';
import type { Store, StoredCampaign, StoredSheet } from '../../store/store.ts';
import { logPieces } from '../entries.ts';
import { entryFrom, FORMAT, parsedIfWhole, VERSION } from './format.ts';

const SHEETS_AT_A_TIME = 200;

const oldestFirst = new Intl.Collator('en', { numeric: true }).compare;

function sheetText({ kind, id, data }: StoredSheet): string {
  const parsed = parsedIfWhole(data);
  const filed = { kind, id: id || undefined, ...(parsed === data ? { damaged: data } : { data: parsed }) };
  return JSON.stringify(filed, undefined, 2).replaceAll('\n', '\n    ');
}

/** A campaign as the text of its file: the sheets as stored, and its log from just after action `after`. */
export async function* exportText(
  store: Store,
  campaign: StoredCampaign,
  after: number,
  now: number,
): AsyncGenerator<string> {
  const { id: campaignId, game, name, number: lastAction, tally } = campaign;
  const head = {
    format: FORMAT,
    version: VERSION,
    exportedAt: new Date(now),
    game,
    name,
    lastAction,
    faces: parsedIfWhole(tally),
  };
  const fields = Object.entries(head).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  yield `{\n${fields.join('')}  "sheets": [`;

  const sheets = campaign.sheets.toSorted((a, b) => oldestFirst(a.kind + a.id, b.kind + b.id));
  for (let start = 0; start < sheets.length; start += SHEETS_AT_A_TIME) {
    yield listed(sheets.slice(start, start + SHEETS_AT_A_TIME).map(sheetText), start === 0);
    await nextTick();
  }

  yield '\n  ],\n  "log": [';
  let first = true;
  for await (const piece of logPieces(store, { campaignId, after, before: lastAction + 1, order: 'oldest' })) {
    yield listed(
      piece.map((action) => JSON.stringify(entryFrom(action, lastAction))),
      first,
    );
    first = false;
  }
  yield '\n  ]\n}\n';
}

const listed = (items: readonly string[], first: boolean): string =>
  `${first ? '' : ','}\n    ${items.join(',\n    ')}`;
