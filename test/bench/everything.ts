import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord-api-types/v10';
import { GAMES } from '../../src/games/index.ts';
import type { Game } from '../../src/table/game.ts';
import type { Reply } from '../support/reply.ts';
import type { Seat } from '../support/seat.ts';
import { catalog, type Move, setUp, Wanderer } from '../support/wanderer.ts';
import { latencies, median, Rig, rounded } from './rig.ts';

const CAMPAIGNS = 12;
const STEPS = 250;
const TARGET = 5;
const SHOWN = Number(process.env.BENCH_ROWS ?? 25);

/** Lets follow-ups and pictures finish, so that one move is not timed against the last. */
const PAUSE_MS = 2;
const PICTURE_PAUSE_MS = 40;

/** What random play leaves alone because it would end the campaign or its secrets. */
async function playDisruptive(
  rig: Rig,
  game: Game,
  seats: Seat[],
  witness: (move: Move) => Promise<void>,
): Promise<void> {
  const [gm, ann] = seats as [Seat, Seat];
  const elsewhere = gm.in(rig.discord.addChannel(gm.channel.guild as never, 'elsewhere'));
  const timed = async (kind: Move['kind'], path: string, answer: Promise<Reply>) => {
    const reply = await answer;
    await witness({ kind, path, seat: gm, exchange: reply.exchange, reply, refused: false });
    return reply;
  };
  const typed = (seat: Seat, path: string, values = {}) => timed('command', path, seat.run(`/${path}`, values));
  await typed(elsewhere, 'campaign start', { game: game.id, name: 'Spare' });
  await typed(elsewhere, 'campaign gm', { user: ann });
  await typed(elsewhere, 'campaign unlink');
  await typed(elsewhere, 'campaign link', { name: 'Spare' });
  const question = await typed(elsewhere, 'campaign delete');
  await timed('button', 'cancel', gm.press(question.stale(), 'Keep it'));
  await timed('button', 'campaign delete', gm.press(await elsewhere.run('/campaign delete'), 'Delete for good'));
  await typed(elsewhere, 'campaign import', { file: (await gm.run('/campaign export')).files[0] });
  const forget = await typed(ann, 'player forget');
  await timed('button', 'player forget', ann.press(forget, forget.buttons[0] ?? ''));
}

/** Every command, button, menu, form and autocomplete that random play reaches, each taking turns with the floor. */
export async function benchEverything(databaseUrl: string): Promise<void> {
  const [floor, bosun] = await Promise.all([Rig.open(undefined, false), Rig.open(databaseUrl, false)]);
  const floorRoll = floor.discord.prepare(floor.seats()[1] as Seat, '/roll');
  await Promise.all([floor.start(), bosun.start()]);
  const samples = new Map<string, { ours: number[]; floor: number[] }>();
  const unreached: string[] = [];

  for (const game of GAMES) {
    const reached = new Set<string>();
    const witness = async ({ kind, path, exchange, refused }: Move) => {
      const deferred = exchange.answer === InteractionResponseType.DeferredChannelMessageWithSource;
      await sleep(/odds|ship|settlement/.test(path) && kind !== 'autocomplete' ? PICTURE_PAUSE_MS : PAUSE_MS);
      const key = refused
        ? `${game.id}: any refusal`
        : `${game.id}: ${kind} /${path}${deferred ? ' (to its spinner)' : ''}`;
      const sample = samples.get(key) ?? { ours: [], floor: [] };
      samples.set(key, sample);
      sample.ours.push(exchange.answeredInMs);
      sample.floor.push(...(await latencies(floorRoll, 1)));
      if (!refused) reached.add(path);
      await sleep(PAUSE_MS);
    };
    for (let seed = 0; seed < CAMPAIGNS; seed++) {
      const seats = bosun.seats();
      await setUp(game, seats);
      const wanderer = new Wanderer(bosun.discord, game, seats, seed, { witness });
      for (let step = 0; step < STEPS; step++) await wanderer.step();
      await playDisruptive(bosun, game, seats, witness);
      bosun.discord.messages.all.clear();
    }
    unreached.push(
      ...catalog.signatures(game).flatMap(({ path }) => (reached.has(path) ? [] : [`${game.id}: ${path}`])),
    );
  }
  await Promise.all([floor.close(), bosun.close()]);

  const base = median([...samples.values()].flatMap((sample) => sample.floor));
  const rows = [...samples]
    .map(([move, { ours }]) => ({
      move,
      samples: ours.length,
      ms: rounded(median(ours)),
      ratio: rounded(median(ours) / base),
    }))
    .sort((a, b) => b.ratio - a.ratio);
  console.table(rows.slice(0, SHOWN));
  const over = rows.filter(({ ratio }) => ratio > TARGET).length;
  console.log(
    `${rows.length} kinds of move. Floor ${rounded(base)} ms. Middle ratio ${median(rows.map(({ ratio }) => ratio))}; ${over} above ${TARGET}.`,
  );
  console.log(`Not reached: ${unreached.join(', ') || 'none'}.`);
}
