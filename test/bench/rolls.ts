import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../src/games/index.ts';
import type { Seat } from '../support/seat.ts';
import { startCampaign, usualRoll } from './play.ts';
import { inTurns, latencies, median, Rig, requireSavedRoll, rounded, type Send, throughput } from './rig.ts';

const SERVERS = 32;
const ROUNDS = 7;
const WARM_UP_MS = 2000;
const ROUND_MS = 1000;
const SETTLE_MS = 3000;

/** Start time, memory, and a stored character's `/roll` in each game, beside the floor. */
export async function benchRolls(databaseUrl: string): Promise<void> {
  const [floor, bosun] = await Promise.all([Rig.open(undefined), Rig.open(databaseUrl)]);
  const floorRolls = Array.from({ length: SERVERS }, () => floor.discord.prepare(floor.seats()[1] as Seat, '/roll'));
  const guilds = Array.from({ length: SERVERS }, () => bosun.discord.addGuild('Bench'));
  const rows: Record<string, object> = {};
  const report = (name: string, [base = 0, ours = 0]: readonly number[], target: string) => {
    rows[name] = { floor: rounded(base), bosun: rounded(ours), ratio: rounded(ours / base), target };
  };

  const restart = (rig: Rig) => async () => rig.stop().then(() => rig.start());
  await bosun.start();
  report('start to ready, ms', await inTurns(5, [restart(floor), restart(bosun)]), '≤ 2');
  await sleep(SETTLE_MS);
  report('memory at idle, MB', [floor.memory, bosun.memory], '≤ 1.3');

  const peak = [0, 0];
  for (const game of GAMES) {
    const rolls: Send[] = [];
    for (const guild of guilds) {
      const seats = bosun.seats(guild);
      await startCampaign(bosun, game, seats);
      rolls.push(await usualRoll(bosun, seats[1] as Seat));
    }
    const sides = [floorRolls, rolls];
    for (const senders of sides) await throughput(senders, WARM_UP_MS);
    const underLoad = (senders: Send[], side: number) => async () => {
      const rate = await throughput(senders, ROUND_MS);
      peak[side] = Math.max(peak[side] ?? 0, (side === 0 ? floor : bosun).memory);
      return rate;
    };
    report(`${game.name}: rolls a second`, await inTurns(ROUNDS, sides.map(underLoad)), '≥ 0.5');
    const alone = (senders: Send[]) => async () => median(await latencies(senders[0] as Send, 200));
    report(`${game.name}: median roll, ms`, await inTurns(ROUNDS, sides.map(alone)), '≤ 2.5');
    for (const send of rolls) await requireSavedRoll(send);
  }
  report('most memory under load, MB', peak, '≤ 1.5');
  await Promise.all([floor.close(), bosun.close()]);
  console.table(rows);
}
