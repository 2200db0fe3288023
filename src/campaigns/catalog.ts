import type { GameCommand, Signature } from '../core/command.ts';
import { tableCommands } from '../table/commands.ts';
import type { Game, SheetRules } from '../table/game.ts';
import { type TableState, tableKinds } from '../table/state.ts';
import { manualCommand } from './manual.ts';
import type { StoreCommand } from './visit.ts';

const NO_SHEETS: SheetRules<unknown, unknown> = {
  status: () => [],
  card: () => ({ lines: [] }),
  edit() {},
  asText: () => '',
};

/** Stands in where there is no campaign, so that the commands which work anywhere need no second form. */
export const NO_GAME: Game = {
  id: '',
  name: 'Bosun',
  pitch: '',
  kinds: tableKinds,
  commands: [],
  settings: [],
  topics: [],
  statsExample: '',
  sample: [],
  characters: NO_SHEETS,
  ships: NO_SHEETS,
  waiting: () => [],
  release() {},
  onRest: () => ({ lines: [] }),
};

type Paths = Map<string, GameCommand<TableState>[]>;

/** Every command that there is, by game and path. */
export class Catalog {
  private readonly byGame = new Map<Game, Paths>();
  private readonly byPath: Map<string, StoreCommand>;

  constructor(
    readonly games: readonly Game[],
    storeCommands: readonly StoreCommand[],
  ) {
    this.byPath = new Map(storeCommands.map((command) => [command.path, command]));
    for (const game of [NO_GAME, ...games]) {
      const paths: Paths = new Map();
      for (const command of [...game.commands, ...tableCommands(game), manualCommand(game, this)]) {
        const rivals = paths.get(command.path) ?? [];
        // A game's own command stands in for the shared one of the same path.
        if (command.when || rivals.every((rival) => rival.when)) paths.set(command.path, [...rivals, command]);
      }
      this.byGame.set(game, paths);
    }
  }

  storeCommand(path: string): StoreCommand | undefined {
    return this.byPath.get(path);
  }

  gameCommands(game: Game, path: string): readonly GameCommand<TableState>[] {
    return this.byGame.get(game)?.get(path) ?? [];
  }

  /** All that can be typed or pressed in a campaign of this game. */
  signatures(game: Game): Signature[] {
    return [...(this.byGame.get(game)?.values() ?? []), [...this.byPath.values()]].flat();
  }
}
