import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { STUFF } from '../../src/games/sublight/stuff.ts';
import { openTable, type Seat, type Table } from '../support/table.ts';
import { inDatabase, openCrew, query } from './support.ts';

const FROM_THE_TABLE = STUFF.Drive.table[0] ?? '';

const forget = async (seat: Seat) => seat.press(await seat.run('/player forget'), 'Forget me');

async function everythingStored(table: Table, guild = table.home.guild) {
  const ofServer = (name: string) =>
    query(
      table,
      `SELECT t.* FROM "${name}" t JOIN "Campaign" c ON c.id = t."campaignId" WHERE c."guildId" = ?`,
      guild?.id ?? '',
    );
  return JSON.stringify([await ofServer('Sheet'), await ofServer('Action')]);
}

describe('/player forget', () => {
  test("removes a person's id, name and writing from every campaign of this server, and no other", async () => {
    const { table, gm, bob } = await openCrew();
    const leaver = table.seat('Quillon');
    await leaver.run('/character create name:Xerxes stats:talk 3, fight 3');
    await leaver.run('/character edit', { set: 'about: plumbago' });
    await leaver.run('/character edit', { set: 'portrait: https://example.com/plumbago.png' });
    await leaver.run('/character edit', { set: 'name: Yorick' });
    await leaver.run('/item add name:Plumbago knife amount:2');
    await leaver.run('/item give name:Plumbago knife who:Zoë amount:1');
    await leaver.run('/note add text:Remember the plumbago');
    await leaver.run('/macro save name:plumbago dice:2d6');
    await leaver.run('/say text:Plumbago, I say');
    await leaver.run('/help who:Zoë with:Talk for:Fight note:by plumbago');
    await leaver.run('/character create name:Plumbago the Unfinished');
    await gm.press(await leaver.run('/roll what:Talk note:plumbago secret:True'), 'Reveal');
    await bob.run('/roll what:Fight vs:Yorick note:sorry, Quillon');
    await bob.run('/character create name:Yorick Junior stats:talk 6');
    await bob.run('/ship create name:Serenity');
    await leaver.run('/ship add what:Plumbago drive');
    await leaver.run('/ship add', { what: FROM_THE_TABLE });

    const shelved = table.channel();
    await gm.in(shelved).run('/campaign start game:sublight');
    await leaver.in(shelved).run('/roll what:1d6 plumbago');
    await gm.in(shelved).run('/campaign unlink');
    const abroad = table.channel('general', table.guild());
    await leaver.in(abroad).run('/campaign start game:sublight');

    const before = await everythingStored(table);
    await leaver.press(await leaver.run('/player forget'), 'Keep everything');
    expect(await everythingStored(table)).toBe(before);
    expect(before).toMatch(/Plumbago knife/);

    expect((await forget(leaver)).text).toContain('removed from 2 campaigns');
    const after = await everythingStored(table);
    expect(after).not.toContain(leaver.id);
    expect(after).not.toMatch(/quillon|plumbago|xerxes|yorick(?! junior)/i);
    expect(await everythingStored(table, abroad.guild)).toContain(leaver.id);

    await table.restart();
    expect((await bob.run('/party')).text).toMatch(/Unnamed [A-Z]+: Wounds.*Yorick Junior/s);
    expect((await bob.run('/ship show')).text).toContain(FROM_THE_TABLE);
    expect((await bob.run('/log')).text).toMatch(/Zoë · Fight vs Unnamed [A-Z]+/);
    expect((await gm.run('/undo action:18')).text).toContain('removal of data');
    expect((await forget(leaver)).text).toContain('No campaign on this server holds');
  });

  test('finishes, when used again, a removal that stopped partway through the log', async () => {
    const { table, ann, bob } = await openCrew();
    await bob.run('/roll what:Fight vs:Mal');
    const campaignId = (await query<{ id: string }>(table, 'SELECT id FROM "Campaign"'))[0]?.id ?? '';
    const older = await inDatabase(table, (store) => store.readLog({ campaignId, order: 'oldest', limit: 5 }));
    await forget(ann);
    await inDatabase(table, (store) => store.bulk.rewordActions(campaignId, older));
    expect(await everythingStored(table)).toContain('Mal');

    await forget(ann);
    expect(await everythingStored(table)).not.toMatch(new RegExp(`Mal|${ann.id}`));
  });

  test('leaves alone a campaign that the person never touched', async () => {
    const { table, cy } = await openCrew();
    const before = await everythingStored(table);
    expect((await forget(cy)).text).toContain('No campaign on this server holds');
    expect(await everythingStored(table)).toBe(before);
  });

  test('warns a sole GM, whose secrets stay secret until a server manager takes over', async () => {
    const { table, gm, ann } = await openCrew();
    expect((await gm.run('/player forget')).text).toContain('only GM by name of The Black');
    await forget(gm);
    expect((await ann.run('/campaign show')).text).toContain('GM: nobody');
    expect((await ann.run('/party')).text).toMatch(/Unnamed A: numbers hidden/);
    const manager = table.seat('manager', { manager: true });
    await manager.run('/campaign gm');
    expect((await manager.run('/character show name:Unnamed A')).text).toContain('Wounds 17/17');
  });

  test.each(GAMES)('leaves a campaign of $name valid when everyone goes in turn', async (game) => {
    const table = await openTable();
    const seats = Object.values(table.seats);
    await table.seats.gm.run(`/campaign start game:${game.id}`);
    for (const { seat, command } of game.sample) await seats[seat]?.run(command);
    for (const seat of seats) await forget(seat);
    const stored = await everythingStored(table);
    expect(seats.filter(({ id }) => stored.includes(id))).toEqual([]);
    const names = game.sample.flatMap(({ command }) => /create name:(\w+)/.exec(command)?.[1] ?? []);
    expect(names.filter((name) => stored.includes(name))).toEqual([]);

    const manager = table.seat('manager', { manager: true });
    await manager.run('/campaign gm');
    const [file] = (await manager.run('/campaign export')).files;
    expect((await manager.in(table.channel()).run('/campaign import', { file })).text).toContain('is imported');
  });

  test('is explained in the manual', async () => {
    const { ann } = (await openTable()).seats;
    expect((await ann.run('/help topic:Privacy')).text).toMatch(/\/player forget.*docs\/privacy\.md/s);
  });
});
