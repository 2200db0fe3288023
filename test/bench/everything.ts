import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord-api-types/v10';
import { GAMES } from '../../src/games/index.ts';
import type { Exchange } from '../../src/practice/stand-in/exchange.ts';
import type { Game } from '../../src/table/game.ts';
import type { Reply } from '../support/reply.ts';
import type { Seat } from '../support/seat.ts';
import { catalog, DISRUPTIVE, isRefusal, type Move, setUp, Wanderer } from '../support/wanderer.ts';
import { latencies, median, Rig, rounded } from './rig.ts';

const CAMPAIGNS = Number(process.env.BENCH_CAMPAIGNS ?? 30);
const STEPS = 150;
const SAMPLES = 15;
const TARGET = 5;
const SHOWN = Number(process.env.BENCH_ROWS ?? 25);

/** Lets follow-ups and pictures finish, so that one move is not timed against the last. */
const PAUSE_MS = 1;
const PICTURE_PAUSE_MS = 70;

/** What random play leaves alone because it would end the campaign or its secrets. */
async function playDisruptive(rig: Rig, game: Game, seats: Seat[], witness: (move: Move) => Promise<void>) {
  const [gm, ann] = seats as [Seat, Seat];
  const elsewhere = gm.in(rig.discord.addChannel(gm.channel.guild as never, 'elsewhere'));
  const timed = async (kind: Move['kind'], path: string, answer: Promise<Reply>) => {
    const reply = await answer;
    await witness({ kind, path, seat: gm, exchange: reply.exchange, reply, refused: isRefusal(reply) });
    return reply;
  };
  const typed = (seat: Seat, path: string, values = {}) => timed('command', path, seat.run(`/${path}`, values));
  await typed(elsewhere, 'campaign start', { game: game.id, name: 'Spare' });
  await typed(elsewhere, 'campaign gm', { user: ann });
  await typed(elsewhere, 'campaign unlink');
  await typed(elsewhere, 'campaign link', { name: 'Spare' });
  await timed('button', 'cancel', gm.press(await typed(elsewhere, 'campaign delete'), 'Keep it'));
  await timed('button', 'campaign delete', gm.press(await elsewhere.run('/campaign delete'), 'Delete for good'));
  await typed(elsewhere, 'campaign import', { file: (await gm.run('/campaign export')).files[0] });
  const forget = await typed(ann, 'player forget');
  await timed('button', 'player forget', ann.press(forget, forget.buttons[0] ?? ''));
}

/** Makes the same move again, after a GM has undone it if it was saved. Gives nothing once that is refused. */
async function again(rig: Rig, gm: Seat, move: Move): Promise<Move | undefined> {
  const { seat, reply, exchange } = move;
  const texts = reply && !reply.form ? [reply, ...reply.followUps].map(({ embeds }) => embeds[0]?.footer?.text) : [];
  const [, saved] = /action (\d+)/.exec(texts.join()) ?? [];
  if (saved && isRefusal(await gm.run(`/undo action:${saved}`))) return undefined;
  await sleep(PAUSE_MS);
  const { type, summary, source, payload } = exchange;
  const repeated = rig.discord.interactions.send(seat, {
    type,
    summary,
    source,
    data: (payload as { data: object }).data,
  });
  await repeated.answered;
  const answer = reply && (await seat.answerTo(repeated));
  return answer && isRefusal(answer) ? undefined : { ...move, exchange: repeated, reply: answer };
}

const wasDeferred = ({ answer }: Exchange) => answer === InteractionResponseType.DeferredChannelMessageWithSource;

/** Every command, button, menu, form and autocomplete that random play reaches, each taking turns with the floor. */
export async function benchEverything(databaseUrl: string): Promise<void> {
  const [floor, bosun] = await Promise.all([Rig.open(undefined, false), Rig.open(databaseUrl, false)]);
  const floorRoll = floor.discord.prepare(floor.seats()[1] as Seat, '/roll');
  await Promise.all([floor.start(), bosun.start()]);
  const samples = new Map<string, number[]>();
  const floorSamples: number[] = [];
  const unreached: string[] = [];

  for (const game of GAMES) {
    const reached = new Set<string>();
    const record = async ({ kind, path, exchange, refused }: Move) => {
      const key = refused ? 'any refusal' : `${kind} /${path}${wasDeferred(exchange) ? ' (to its spinner)' : ''}`;
      const times = samples.get(`${game.id}: ${key}`) ?? [];
      samples.set(`${game.id}: ${key}`, times);
      times.push(exchange.answeredInMs);
      if (!refused) reached.add(path);
      const mayDraw = !refused && kind !== 'autocomplete' && /odds|^(ship|settlement) (show|create|edit)/.test(path);
      await sleep(mayDraw ? PICTURE_PAUSE_MS : PAUSE_MS);
      floorSamples.push(...(await latencies(floorRoll, 1)));
      await sleep(PAUSE_MS);
      return times.length;
    };
    for (let seed = 0; seed < CAMPAIGNS; seed++) {
      const seats = bosun.seats();
      // Random play meets some moves only once, which would time their first compilation and nothing else.
      const witness = async (first: Move) => {
        const repeatable = !first.refused && !DISRUPTIVE.test(first.path) && first.path !== 'undo';
        let move: Move | undefined = first;
        while (move && (await record(move)) < SAMPLES && repeatable) move = await again(bosun, seats[0] as Seat, move);
      };
      await setUp(game, seats, seed % 5 === 4 ? 1 : undefined);
      const avoid =
        seed % 3 === 0 ? undefined : /^(character (retire|transfer)|player away|(fight|struggle) (end|remove))/;
      const wanderer = new Wanderer(bosun.discord, game, seats, seed, { witness, avoid });
      for (let step = 0; step < STEPS; step++) await wanderer.step();
      await playDisruptive(bosun, game, seats, witness);
      bosun.discord.messages.all.clear();
    }
    unreached.push(
      ...catalog.signatures(game).flatMap(({ path }) => (reached.has(path) ? [] : [`${game.id}: ${path}`])),
    );
  }
  await Promise.all([floor.close(), bosun.close()]);

  const base = median(floorSamples);
  const rows = [...samples]
    .map(([move, times]) => ({
      move,
      samples: times.length,
      ms: rounded(median(times)),
      ratio: rounded(median(times) / base),
    }))
    .sort((a, b) => b.ratio - a.ratio);
  console.table(rows.slice(0, SHOWN));
  const over = rows.filter(({ ratio }) => ratio > TARGET).length;
  console.log(
    `${rows.length} kinds of move. Floor ${rounded(base)} ms. Middle ratio ${median(rows.map(({ ratio }) => ratio))}; ${over} above ${TARGET}.`,
  );
  console.log(`Not reached: ${unreached.join(', ') || 'none'}.`);
}
