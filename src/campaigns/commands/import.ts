import { LIMITS } from '../../core/limits.ts';
import { cleanName } from '../../core/names.ts';
import { newName, optional } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { mentionUser } from '../../core/text.ts';
import { count, dotted, shortened } from '../../core/words.ts';
import { PARTY } from '../../table/cards.ts';
import { longJob } from '../slow.ts';
import { download, fileOption } from '../transfer/download.ts';
import { UNTYPABLE } from '../transfer/fields.ts';
import { load } from '../transfer/load.ts';
import { survey } from '../transfer/read.ts';
import { rehearse } from '../transfer/rehearse.ts';
import { readSheets } from '../transfer/sheets.ts';
import { storeCommand } from '../visit.ts';
import { planCampaign } from './directory.ts';

export const importCommand = storeCommand({
  path: 'campaign import',
  about: 'Make a new campaign in this channel from an exported file, with you as its GM',
  details: [
    'It never overwrites a campaign. Players keep their characters; channels, other GMs, the GM role and consent to reminders are not carried over.',
  ],
  withoutCampaign: true,
  options: {
    file: fileOption('A file from /campaign export: .json or .json.gz'),
    name: optional(newName("The campaign's name, if not the one in the file")),
  },
  async run(visit, { file: url, name }) {
    const { request, services } = visit;
    // What is wrong with the channel or the name is said before any download.
    await planCampaign(visit, '', name, '');
    return longJob(request, async () => {
      const file = await download(url);
      const contents = await survey(file);
      const game =
        services.catalog.games.find(({ id }) => id === contents.game) ??
        refuse(`That campaign plays "${shortened(contents.game, 40)}", a game that this Bosun does not have.`);
      const { state, sheets } = await readSheets(game, contents);
      await rehearse(visit, game, state, sheets);
      const filedName = shortened(contents.name.replace(UNTYPABLE, ' ').trim(), LIMITS.nameLength) || game.name;
      const info = await planCampaign(visit, game.id, name, name ?? cleanName(filedName));

      const size = dotted(
        game.name,
        count(scan(state.characters).length, 'character'),
        count(scan(state.ships).length, 'ship'),
      );
      const title = `${info.name} is imported`;
      const advice = [
        'Add other GMs with /campaign gm.',
        'Reminders are off. Turn them on with /campaign settings; players ask for pings with /player reminders.',
        'What happened before the import is in /log, but cannot be undone.',
      ];
      const reply = request.prepare(
        {
          private: { title, lines: [dotted(size, count(contents.logLength, 'action')), ...advice] },
          public: { title, lines: [size, ['GM: ', mentionUser(request.user.id)]], rows: [[PARTY]] },
        },
        info.id,
      );
      await load(visit, {
        info,
        game,
        file,
        contents,
        sheets,
        recheck: () => planCampaign(visit, game.id, info.name, ''),
      });
      return reply;
    });
  },
});
