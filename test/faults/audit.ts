import { expect } from 'vitest';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import { openDatabase } from '../../src/store/open.ts';
import type { StoredAction, StoredSheet } from '../../src/store/store.ts';
import { answerText, numberGiven } from './load.ts';

type Action = StoredAction & { campaignId: string };
type Sheet = StoredSheet & { campaignId: string };

/** Checks the database against what the players were told, and against itself. Returns what it counted. */
export async function audit(databaseUrl: string, sent: Exchange[]) {
  const database = await openDatabase(databaseUrl);
  const actions = await database.query<Action>({ sql: 'SELECT * FROM "Action" ORDER BY number', values: [] });
  const sheets = await database.query<Sheet>({ sql: 'SELECT * FROM "Sheet"', values: [] });
  await database.close();
  checkWhole(actions, sheets);
  return checkTold(actions, sent);
}

/** Replays every log from nothing. A half-applied action leaves a gap, a broken chain or a sheet that differs. */
function checkWhole(actions: Action[], sheets: Sheet[]) {
  const logs = new Map<string, Action[]>();
  const replayed = new Map<string, unknown>();
  for (const action of actions) {
    const log = logs.get(action.campaignId) ?? [];
    logs.set(action.campaignId, log);
    expect(action.number, 'the next number in a log').toBe(log.push(action));
    if (action.undoes) expect(log[action.undoes - 1].undoneBy, 'the mark of an undo').toBe(action.number);
    for (const { kind, id, before, after } of JSON.parse(action.changes)) {
      const key = `${action.campaignId} ${kind} ${id}`;
      // A sheet that a campaign always has starts out blank, not absent.
      if (replayed.has(key)) expect(before, `${key} before action ${action.number}`).toEqual(replayed.get(key));
      replayed.set(key, after);
    }
  }
  const stored = sheets.map(({ campaignId, kind, id, data }) => [`${campaignId} ${kind} ${id}`, JSON.parse(data)]);
  const expected = [...replayed].filter(([, sheet]) => sheet !== null);
  expect(Object.fromEntries(stored), 'the sheets').toEqual(Object.fromEntries(expected));
}

function checkTold(actions: Action[], sent: Exchange[]) {
  const numbers = new Map(actions.map(({ interactionId, number }) => [interactionId, number]));
  const counts = { sent: sent.length, saved: 0, notSaved: 0, unsure: 0, refused: 0, unanswered: 0, savedUnanswered: 0 };
  for (const exchange of sent) {
    const text = answerText(exchange);
    if (text === '') counts[numbers.has(exchange.id) ? 'savedUnanswered' : 'unanswered']++;
    else if (text.includes('may not have been saved')) counts.unsure++;
    else {
      expect(numbers.get(exchange.id), `the action answered with ${text}`).toBe(numberGiven(exchange));
      counts[numberGiven(exchange) ? 'saved' : text.includes('not saved') ? 'notSaved' : 'refused']++;
    }
  }
  return counts;
}

export function report(title: string, counts: object) {
  if (process.env.FAULT_KILLS) console.log(title, JSON.stringify(counts));
}
