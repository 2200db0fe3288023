import { expect, test } from 'vitest';
import { Catalog } from '../../src/campaigns/catalog.ts';
import { storeCommands } from '../../src/campaigns/commands/index.ts';
import { publicCommands } from '../../src/campaigns/interface.ts';
import { GAMES } from '../../src/games/index.ts';
import { COMMAND_WORDING, OPTION_WORDING, OPTION_WORDING_IN } from '../../src/table/verbs.ts';

const catalog = new Catalog(GAMES, storeCommands);

function declarations(path: string) {
  return GAMES.flatMap((game) =>
    catalog.signatures(game).flatMap((signature) => (signature.path === path ? [{ game, signature }] : [])),
  );
}

/** Every command and option in the picker, with each game's own words for it. */
const entries = publicCommands(catalog)
  .flatMap((command) =>
    command.subcommands.length > 0
      ? command.subcommands.map((sub) => ({ ...sub, path: `${command.name} ${sub.name}` }))
      : [{ ...command, path: command.name }],
  )
  .flatMap(({ path, about, options }) => [
    {
      label: `/${path}`,
      shown: about,
      neutral: COMMAND_WORDING[path],
      uses: declarations(path).map(({ game, signature }) => ({ game: game.name, about: signature.about })),
    },
    ...options.map(({ name, about }) => ({
      label: `/${path} ${name}`,
      shown: about,
      neutral: OPTION_WORDING_IN[path]?.[name] ?? OPTION_WORDING[name],
      uses: declarations(path).flatMap(({ game, signature: { options } }) =>
        options[name] && !options[name].carried ? [{ game: game.name, about: options[name].about }] : [],
      ),
    })),
  ]);

const labelsOf = (faulty: typeof entries) => faulty.map(({ label }) => label);

test('no description is cut short', () => {
  expect(entries.length).toBeGreaterThan(100);
  expect(labelsOf(entries.filter(({ shown }) => shown.endsWith('…')))).toEqual([]);
});

test("where games differ, the picker has neutral words and not one game's", () => {
  const differing = entries.filter(({ uses }) => new Set(uses.map(({ about }) => about)).size > 1);
  expect(labelsOf(differing.filter(({ neutral }) => neutral === undefined))).toEqual([]);
});

test("a description starts with a game's name just when that game alone uses it", () => {
  const wrong = entries.filter(({ shown, uses }) => {
    const users = new Set(uses.map(({ game }) => game));
    return GAMES.some(({ name }) => shown.startsWith(`${name}: `) !== (users.size === 1 && users.has(name)));
  });
  expect(labelsOf(wrong)).toEqual([]);
});
