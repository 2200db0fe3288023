import { setImmediate as nextTick } from 'node:timers/promises';
import { fold } from '../../core/names.ts';
import { type Sheets, scan } from '../../core/sheets.ts';
import { bold, plainText, type Text } from '../../core/text.ts';
import type { Section } from '../../core/view.ts';
import { dotted, shortened, track } from '../../core/words.ts';
import { rulesFor, sheetCard } from '../../table/cards.ts';
import { clockLine, openClocks } from '../../table/clocks/state.ts';
import { describeItem, itemsOf } from '../../table/items/state.ts';
import type { Ship, TableState } from '../../table/state.ts';
import type { Campaign } from '../campaign.ts';
import type { Ends } from './span.ts';

const SHEETS_AT_A_TIME = 20;
const LONGEST_NOTE = 200;

/** What a fact is about: its words up to a colon or a middle dot, without their numbers. */
function labelOf(fact: string): string {
  const [subject = ''] = fact.split(/: | · /, 1);
  return fold(subject.replace(/[+×-]?\d+(d\d+)?|[/()]/g, ''));
}

const isSigned = (fact: string): boolean => /^[+-]/.test(fact);

/** `Wounds 3/3 → 1/3`, `+ Medkit`, `− bleeding out`, `now -2 to manoeuvres`. */
function differences(before: readonly string[], after: readonly string[]): string[] {
  const lost = before.filter((fact) => !after.includes(fact));
  const gained = after.filter((fact) => !before.includes(fact));
  const changes = gained.map((fact) => {
    const index = lost.findIndex((old) => labelOf(old) === labelOf(fact));
    const [old] = index < 0 ? [] : lost.splice(index, 1);
    if (old === undefined) return `${isSigned(fact) ? 'now' : '+'} ${fact}`;
    const [label = ''] = /^.*?: |^\D* /.exec(fact) ?? [];
    return `${old} → ${old.startsWith(label) ? fact.slice(label.length) : fact}`;
  });
  return [...changes, ...lost.map((fact) => `${isSigned(fact) ? 'no longer' : '−'} ${fact}`)];
}

const isPlainList = (line: string): boolean => !/[:·(]/.test(line);

/** All that the game says of a sheet, in short facts. Where two of its accounts give one fact, the first stands. */
function factsOf({ game }: Campaign, state: TableState, sheet: Ship): string[] {
  const rules = rulesFor(game, sheet);
  const clocks = openClocks(state).map(clockLine);
  const listed = (sheetCard(rules, state, sheet).sections ?? []).flatMap(({ lines }) => lines.map(plainText));
  const accounts = [
    rules.status(state, sheet).flatMap((part) => part.split(' · ')),
    rules.asText(sheet).split(/[,;] /),
    listed.filter((line) => !clocks.includes(line)).flatMap((line) => (isPlainList(line) ? line.split(', ') : line)),
  ];
  return accounts.reduce<string[]>((facts, account) => {
    const told = new Set(facts.map(labelOf));
    return facts.concat(account.filter((fact) => fact && !told.has(labelOf(fact))));
  }, []);
}

/** Each sheet of a kind as it was and as it is; either may be missing. */
function pairs<Sheet extends { id: string }>(
  before: Sheets<Sheet>,
  after: Sheets<Sheet>,
): [Sheet | undefined, Sheet | undefined][] {
  return scan({ ...before, ...after }).map(({ id }) => [before[id], after[id]]);
}

async function rosterLines(
  campaign: Campaign,
  { before, after }: Ends,
  roster: 'characters' | 'ships',
  secrets: boolean,
): Promise<Text[]> {
  const lines: Text[] = [];
  let compared = 0;
  for (const [was, now] of pairs<Ship>(before[roster], after[roster])) {
    const sheet = now ?? was;
    const hidden = was?.hidden || now?.hidden || campaign.state[roster][sheet?.id ?? '']?.hidden;
    if (!sheet || (hidden && !secrets)) continue;
    let news = now ? dotted('new', ...rulesFor(campaign.game, now).status(after, now)) : 'gone';
    if (was && now) {
      const renamed = was.name !== now.name && `once ${was.name}`;
      news = dotted(renamed, ...differences(factsOf(campaign, before, was), factsOf(campaign, after, now)));
    }
    if (news) lines.push([bold(sheet.name), hidden ? ' (hidden): ' : ': ', news]);
    if (++compared % SHEETS_AT_A_TIME === 0) await nextTick();
  }
  return lines;
}

/** What is different between two states, leaving out all that is secret at either end unless `secrets` is set. */
export async function netChanges(campaign: Campaign, ends: Ends, secrets: boolean): Promise<Section[]> {
  const { before, after } = ends;
  const told = <Sheet extends { id: string; secret: boolean }>(
    sheets: Sheets<Sheet>,
    word: (sheet: Sheet) => string,
  ): string[] =>
    scan(sheets).flatMap((sheet) => (sheet.secret ? (secrets ? [`(secret) ${word(sheet)}`] : []) : [word(sheet)]));
  const clocks = (state: TableState): string[] =>
    told(state.clocks, ({ name, filled, segments }) => track(name, filled, segments));
  const common = (state: TableState): string[] => itemsOf(state, null).map(describeItem);
  const newNotes = Object.fromEntries(Object.entries(after.notes).filter(([id]) => !before.notes[id]));
  return [
    { heading: 'Characters', lines: await rosterLines(campaign, ends, 'characters', secrets) },
    { heading: 'Ships', lines: await rosterLines(campaign, ends, 'ships', secrets) },
    { heading: 'In common', lines: differences(common(before), common(after)) },
    { heading: 'Clocks', lines: differences(clocks(before), clocks(after)) },
    { heading: 'New notes', lines: told(newNotes, ({ text }) => shortened(text, LONGEST_NOTE)) },
  ];
}
