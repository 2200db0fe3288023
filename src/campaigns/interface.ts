import type { OptionType, Signature } from '../core/command.ts';
import { shortened } from '../core/words.ts';
import type { Game } from '../table/game.ts';
import { COMMAND_WORDING, OPTION_WORDING, OPTION_WORDING_IN } from '../table/verbs.ts';
import type { Catalog } from './catalog.ts';

const LONGEST_DESCRIPTION = 100;
const OPTION_ORDER = Object.keys(OPTION_WORDING);

export interface PublicOption {
  name: string;
  about: string;
  type: OptionType;
  required: boolean;
  suggests: boolean;
}

/** A command as Discord shows it in every channel: all the games' declarations of one path, merged. */
export interface PublicCommand {
  name: string;
  about: string;
  anywhere: boolean;
  options: PublicOption[];
  subcommands: PublicCommand[];
}

interface Declared {
  game: Game;
  signature: Signature;
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** What only one game uses starts with that game's name; where games word it differently, the neutral words stand. */
function describe(
  uses: readonly { game: Game; about: string }[],
  neutral: string | undefined,
  gameCount: number,
): string {
  const [{ game, about } = { game: undefined, about: '' }] = uses;
  const agreed = uses.every((use) => use.about === about) ? about : (neutral ?? about);
  const exclusive = gameCount > 1 && uses.every((use) => use.game === game);
  return shortened(exclusive ? `${game?.name}: ${agreed}` : agreed, LONGEST_DESCRIPTION);
}

function mergeOptions(path: string, declared: readonly Declared[], gameCount: number): PublicOption[] {
  const uses = declared.flatMap(({ game, signature }) =>
    Object.entries(signature.options).flatMap(([name, option]) => (option.carried ? [] : [{ ...option, game, name }])),
  );
  const options = grouped(uses, ({ name }) => name).map(([name, same]): PublicOption => {
    const [type = 'text', clash] = new Set(same.map((use) => use.type));
    if (clash) throw new TypeError(`/${path} ${name} is declared both as ${type} and as ${clash}`);
    return {
      name,
      type,
      about: describe(same, OPTION_WORDING_IN[path]?.[name] ?? OPTION_WORDING[name], gameCount),
      required: same.length === declared.length && same.every((use) => use.required),
      suggests: same.some((use) => use.suggest !== undefined),
    };
  });
  const differ = new Set(declared.map(({ signature }) => Object.keys(signature.options).join())).size > 1;
  const place = ({ name }: PublicOption): number =>
    differ && OPTION_ORDER.includes(name) ? OPTION_ORDER.indexOf(name) : OPTION_ORDER.length;
  return options.sort((a, b) => Number(b.required) - Number(a.required) || place(a) - place(b));
}

function mergePath(path: string, declared: readonly Declared[], gameCount: number): PublicCommand {
  const uses = declared.map(({ game, signature }) => ({ game, about: game.groups?.[path] ?? signature.about }));
  const subcommands = grouped(
    declared.filter(({ signature }) => signature.path !== path),
    ({ signature }) => signature.path,
  ).map(([subpath, same]) => mergePath(subpath, same, gameCount));
  return {
    name: path.split(' ').at(-1) ?? path,
    about: describe(uses, COMMAND_WORDING[path], gameCount),
    anywhere: declared.some(({ signature }) => signature.anywhere),
    options: subcommands.length > 0 ? [] : mergeOptions(path, declared, gameCount),
    subcommands,
  };
}

export function publicCommands(catalog: Catalog): PublicCommand[] {
  const declared = catalog.games.flatMap((game) =>
    catalog.signatures(game).flatMap((signature) => (signature.unlisted ? [] : [{ game, signature }])),
  );
  const byName = grouped(declared, ({ signature }) => signature.path.split(' ')[0] ?? '');
  return byName.map(([name, same]) => mergePath(name, same, catalog.games.length));
}
