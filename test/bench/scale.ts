import { GAMES } from '../../src/games/index.ts';
import type { Guild } from '../../src/practice/stand-in/world.ts';
import type { Database } from '../../src/store/database.ts';
import { openDatabase } from '../../src/store/open.ts';
import type { Game } from '../../src/table/game.ts';
import { Seat } from '../support/seat.ts';
import { run, startCampaign, usualRoll } from './play.ts';
import { inTurns, latencies, median, Rig, requireSavedRoll, rounded, type Send } from './rig.ts';

const SIZES = { usual: { pcs: 6, npcs: 20, actions: 10_000 }, large: { pcs: 60, npcs: 200, actions: 100_000 } };
const SERVERS = 2000;
const CAMPAIGNS_PER_SERVER = 5;
const LONG_WRITE_MS = 60_000;

const ACTION_COLUMNS =
  'at, "userId", "userName", "byGm", path, subjects, summary, secret, words, dice, changes, tally, notable, undoable';

const write = (database: Database, statements: Parameters<Database['write']>[0]) =>
  database.write(statements, performance.now() + LONG_WRITE_MS);

async function campaignIn(database: Database, seat: Seat): Promise<string> {
  const [row] = await database.query<{ campaignId: string }>({
    sql: 'SELECT "campaignId" FROM "Channel" WHERE id = ?',
    values: [seat.channel.id],
  });
  return row?.campaignId ?? '';
}

/** Repeats a campaign's latest action, which was a real roll, until its log has this many. */
async function lengthenLog(database: Database, campaignId: string, actions: number): Promise<void> {
  const sql = `WITH RECURSIVE latest AS (SELECT * FROM "Action" WHERE "campaignId" = ? ORDER BY number DESC LIMIT 1),
      numbers(next) AS (SELECT number + 1 FROM latest UNION ALL SELECT next + 1 FROM numbers WHERE next < ?)
    INSERT INTO "Action" ("campaignId", number, ${ACTION_COLUMNS}) SELECT "campaignId", next, ${ACTION_COLUMNS} FROM latest, numbers`;
  await write(database, [{ sql, values: [campaignId, actions] }]);
}

async function grow(rig: Rig, database: Database, game: Game, { pcs, npcs, actions }: typeof SIZES.usual) {
  const seats = rig.seats();
  const [gm, ann] = seats as [Seat, Seat];
  await startCampaign(rig, game, seats);
  const creations = game.sample.filter(({ seat, command }) => seat > 0 && command.startsWith('/character create'));
  const create = (name: string) => (creations[0]?.command ?? '').replace(/name:.*?(?= \w+:)/, `name:${name}`);
  for (let index = creations.length; index < pcs; index++)
    await run(rig, rig.seatsIn(ann.channel)[1] as Seat, create(`Hand ${index}`));
  for (let index = 0; index < npcs; index++) await run(rig, gm, `${create(`Extra ${index}`)} npc:True`);
  const roll = await usualRoll(rig, ann);
  await lengthenLog(database, await campaignIn(database, ann), actions);

  const asks =
    (line: string): Send =>
    () =>
      rig.discord.suggest(gm, line);
  const timed = (send: Send) => async () => median(await latencies(send, 40));
  // A sheet changes before each, as it would in play, so that nothing derived from the sheets is still cached.
  let edits = 0;
  const afterAnEdit = (send: Send) => async () => {
    const times: number[] = [];
    while (times.length < 40) {
      await run(rig, ann, `/character edit set:about: Edit ${++edits}`);
      times.push(...(await latencies(send, 1)));
    }
    return median(times);
  };
  return {
    '/roll': timed(roll),
    '/party': afterAnEdit(rig.discord.prepare(ann, '/party')),
    '/undo': afterAnEdit(rig.discord.prepare(ann, '/undo')),
    '/log': timed(rig.discord.prepare(ann, '/log')),
    'autocomplete of a skill': timed(() => rig.discord.suggest(ann, '/roll what:')),
    'autocomplete of a name': timed(asks('/character show name:ra 1')),
  };
}

/** The same moves in a usual campaign and in one ten times its size. */
export async function benchLargeCampaign(databaseUrl: string): Promise<void> {
  const rig = await Rig.open(databaseUrl);
  await rig.start();
  const database = await openDatabase(databaseUrl);
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    const usual = await grow(rig, database, game, SIZES.usual);
    const large = await grow(rig, database, game, SIZES.large);
    for (const move of Object.keys(usual) as (keyof typeof usual)[]) {
      const [small = 0, big = 0] = await inTurns(9, [usual[move], large[move]]);
      rows[`${game.name}: ${move}`] = {
        'usual, ms': rounded(small),
        'large, ms': rounded(big),
        ratio: rounded(big / small),
      };
    }
  }
  await Promise.all([rig.close(), database.close()]);
  console.table(rows);
}

function copies(template: string, id: string, guild: Guild, channelId: string) {
  return [
    {
      sql: 'INSERT INTO "Campaign" (id, "guildId", game, name, "undoFloor", live, "createdAt") SELECT ?, ?, game, name, "undoFloor", live, "createdAt" FROM "Campaign" WHERE id = ?',
      values: [id, guild.id, template],
    },
    { sql: 'INSERT INTO "Channel" (id, "campaignId") VALUES (?, ?)', values: [channelId, id] },
    {
      sql: 'INSERT INTO "Sheet" ("campaignId", kind, id, data) SELECT ?, kind, id, data FROM "Sheet" WHERE "campaignId" = ?',
      values: [id, template],
    },
    {
      sql: `INSERT INTO "Action" ("campaignId", number, ${ACTION_COLUMNS}) SELECT ?, number, ${ACTION_COLUMNS} FROM "Action" WHERE "campaignId" = ?`,
      values: [id, template],
    },
  ];
}

/** Visits 10,000 campaigns three times over, far more than the cache holds, so that every roll is a cold one. */
export async function benchManyCampaigns(databaseUrl: string): Promise<void> {
  const [floor, bosun] = await Promise.all([Rig.open(undefined), Rig.open(databaseUrl)]);
  await bosun.start();
  const database = await openDatabase(databaseUrl);
  const templates = [];
  for (const game of GAMES) {
    const seats = bosun.seats();
    await startCampaign(bosun, game, seats);
    const player = seats[1] as Seat;
    const { payload } = (await usualRoll(bosun, player))();
    const what = (payload as { data: { options: { value: string }[] } }).data.options[0]?.value;
    templates.push({ id: await campaignIn(database, player), player, what });
  }
  await bosun.stop();

  const rolls: Send[] = [];
  const floorRolls: Send[] = [];
  for (let server = 0; server < SERVERS; server++) {
    const guild = bosun.discord.addGuild('Bench');
    const floorGuild = floor.discord.addGuild('Bench');
    const statements = [];
    for (let index = 0; index < CAMPAIGNS_PER_SERVER; index++) {
      const { id, player, what } = templates[rolls.length % templates.length] as (typeof templates)[number];
      const seat = player.in(bosun.discord.addChannel(guild, 'table'));
      statements.push(...copies(id, `c${rolls.length}`, guild, seat.channel.id));
      rolls.push(bosun.discord.prepare(seat, '/roll', { what }));
      const floorSeat = new Seat(floor.discord, player.user, player.channel).in(
        floor.discord.addChannel(floorGuild, 'table'),
      );
      floorRolls.push(floor.discord.prepare(floorSeat, '/roll'));
    }
    await write(database, statements);
  }
  await database.close();
  await Promise.all([floor.start(), bosun.start()]);

  const rows: Record<string, object> = {
    'at the start': { 'floor, MB': rounded(floor.memory, 0), 'bosun, MB': rounded(bosun.memory, 0) },
  };
  const batch = rolls.length / 2;
  for (let visited = 0; visited < 3 * rolls.length; visited += batch) {
    const times: [number[], number[]] = [[], []];
    for (let index = visited % rolls.length, end = index + batch; index < end; index++) {
      times[0].push(...(await latencies(floorRolls[index] as Send, 1)));
      times[1].push(...(await latencies(rolls[index] as Send, 1)));
    }
    const [base = 0, cold = 0] = times.map(median);
    rows[`after ${visited + batch} cold rolls`] = {
      'floor, MB': rounded(floor.memory, 0),
      'bosun, MB': rounded(bosun.memory, 0),
      'floor, ms': rounded(base),
      'cold roll, ms': rounded(cold),
      ratio: rounded(cold / base),
    };
  }
  for (const send of rolls.slice(0, GAMES.length)) await requireSavedRoll(send);
  await Promise.all([floor.close(), bosun.close()]);
  console.table(rows);
}
