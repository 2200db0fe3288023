import { refuse } from '../../core/refusal.ts';
import { scan, select } from '../../core/sheets.ts';
import { bold, type Text } from '../../core/text.ts';
import type { Button, Card, Row } from '../../core/view.ts';
import { capitalised, dotted, list, shortened } from '../../core/words.ts';
import { looksLikeNotation } from '../../dice/notation/parse.ts';
import { noteLines } from '../cards.ts';
import { awayMode, nameOf } from '../crew.ts';
import type { Game, Wait } from '../game.ts';
import type { Character, TableState } from '../state.ts';
import { extraFields, waysFor } from './rolling.ts';
import type { Call } from './state.ts';

export interface Ask extends Pick<Call, 'what' | 'target' | 'vs' | 'note'> {
  number: number;
  calls: Readonly<Call>[];
}

export const ASK_IS_OVER = 'That ask is over. /log has its results, and /roll works at any time.';

export function asksIn(state: TableState): Ask[] {
  const asks = new Map<number, Ask>();
  for (const call of scan(state.calls)) {
    const { ask: number, what, target, vs, note } = call;
    const ask = asks.get(number) ?? { number, what, target, vs, note, calls: [] };
    ask.calls.push(call);
    asks.set(number, ask);
  }
  return [...asks.values()];
}

export const findAsk = (state: TableState, number: number): Ask =>
  asksIn(state).find((ask) => ask.number === number) ?? refuse(ASK_IS_OVER);

export const unanswered = (state: TableState, { calls }: Ask): Character[] =>
  calls.flatMap(({ holder, outcome }) => (outcome === undefined && state.characters[holder]) || []);

/** Someone who is away can still answer, but is not waited for. */
export function awaited(state: TableState, ask: Ask): Character[] {
  const calls = ask.calls.filter(({ excused }) => !excused);
  return unanswered(state, { ...ask, calls }).filter((character) => !awayMode(state, character));
}

/** Call before someone comes back, so that the asks which finished without them stay finished. */
export function excuseAbsentees(state: TableState): void {
  const finished = asksIn(state)
    .filter((ask) => awaited(state, ask).length === 0 && ask.calls.some(({ outcome }) => outcome !== undefined))
    .map(({ number }) => number);
  for (const call of select(state.calls, ({ ask, outcome }) => outcome === undefined && finished.includes(ask))) {
    call.excused = true;
  }
}

export const askedFor = ({ what }: Pick<Ask, 'what'>): string =>
  shortened(looksLikeNotation(what) ? what : capitalised(what), 60);

export const askBoard = (number: number): string => `ask ${number}`;

export function askWaits(state: TableState): Wait[] {
  return asksIn(state).flatMap((ask): Wait[] => {
    const characters = awaited(state, ask);
    if (characters.length === 0) return [];
    const what = `Ask for ${askedFor(ask)}`;
    return [
      {
        key: askBoard(ask.number),
        board: askBoard(ask.number),
        what,
        characters: characters.filter(({ npc }) => !npc).map(({ id }) => id),
        gm: characters.some(({ npc }) => npc),
        show: { label: what, path: 'ask show', args: { ask: ask.number } },
      },
    ];
  });
}

function rollButtons(game: Game, ask: Ask): Button[] {
  const ways = waysFor(game, ask);
  return (ways.length > 0 ? ways : [{ label: `Roll ${shortened(askedFor(ask), 30)}` }]).map(({ label, ...extras }) => ({
    label,
    path: 'ask roll',
    args: { ask: ask.number, ...extras },
    tone: 'primary',
  }));
}

function askRows(game: Game, ask: Ask, open: readonly Character[]): Row[] {
  const args = { ask: ask.number };
  const extras: Button[] = extraFields(game, ask).length > 0 ? [{ label: 'Add extras', path: 'ask extras', args }] : [];
  const choices = open.map(({ id, name }) => ({ label: name, value: id }));
  const rolls = rollButtons(game, ask);
  const others = [
    ...extras,
    { label: 'Pass', path: 'ask pass', args },
    { label: 'GM: close', path: 'ask close', args },
  ];
  return [
    ...(rolls.length > 1 ? [rolls, others] : [[...rolls, ...others]]),
    { path: 'ask roll', args, fills: 'as', placeholder: 'GM: answer for someone', choices },
  ];
}

export function askCard(game: Game, state: TableState, ask: Ask): Card {
  const open = unanswered(state, ask);
  const waiting = awaited(state, ask).map(({ name }) => name);
  const away = open.map(({ name }) => name).filter((name) => !waiting.includes(name));
  const results = ask.calls.flatMap(({ holder, outcome }): Text[] =>
    outcome === undefined ? [] : [[bold(nameOf(state, holder)), `: ${outcome}`]],
  );
  const ending = results.length > 0 ? 'The results are in.' : 'The GM can answer for them.';
  const vs = ask.vs ? ` vs ${nameOf(state, ask.vs)}` : '';
  return {
    title: dotted(`The GM asks for ${askedFor(ask)}${vs}`, ask.target && `target ${ask.target}`),
    lines: [
      ...noteLines(ask.note),
      ...results,
      ...(away.length > 0 ? [`Away: ${list(away)}`] : []),
      waiting.length > 0 ? `Waiting for ${list(waiting)}.` : ending,
    ],
    rows: open.length > 0 ? askRows(game, ask, open) : [],
    self: { path: 'ask show', args: { ask: ask.number } },
    board: askBoard(ask.number),
  };
}
