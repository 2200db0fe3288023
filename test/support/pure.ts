import { createDraft, current } from 'immer';
import { Catalog } from '../../src/campaigns/catalog.ts';
import { blankState, changesBetween, withChanges } from '../../src/campaigns/changes.ts';
import { chosen, invoke, typedFrom } from '../../src/core/command.ts';
import { Refusal, refuse } from '../../src/core/refusal.ts';
import { sheetId } from '../../src/core/sheets.ts';
import { isMenu, type Press, type View } from '../../src/core/view.ts';
import type { Dice } from '../../src/dice/dice.ts';
import { renderForm } from '../../src/discord/modal.ts';
import { render } from '../../src/discord/render.ts';
import type { Game } from '../../src/table/game.ts';
import type { TableState } from '../../src/table/state.ts';

/** A repeatable stream of whole numbers below a bound. */
export function seeded(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

/** Every press that a view offers: its live buttons, and each choice of its menus. */
export function pressesOf(view: View): Press[] {
  return [...(view.public?.rows ?? []), ...(view.private?.rows ?? [])].flatMap((row): Press[] =>
    isMenu(row)
      ? row.choices.map(({ value }) => ({ path: row.path, args: { ...row.args, [row.fills]: value } }))
      : row.filter(({ disabled }) => !disabled),
  );
}

/**
 * A campaign with no Discord and no database, for tests that play thousands of actions. Sheets are validated and
 * views rendered as in the real write path. The user called `gm` is the GM.
 */
export class PureTable<State extends TableState> {
  state: State;
  /** Faces to roll before the seeded ones. */
  readonly faces: number[] = [];
  readonly random: (bound: number) => number;
  private readonly catalog: Catalog;
  private number = 0;

  constructor(
    private readonly game: Game<State>,
    seed = 1,
  ) {
    this.state = blankState(game.kinds) as State;
    this.catalog = new Catalog([game], []);
    this.random = seeded(seed);
  }

  private readonly dice: Dice = {
    roll: (count, sides) => Array.from({ length: count }, () => this.faces.shift() ?? this.random(sides) + 1),
  };

  run(user: string, path: string, args: Press['args'] = {}): View {
    const draft = createDraft(this.state) as State;
    const actionNumber = this.number + 1;
    let made = 0;
    const turn = {
      state: draft,
      actor: { id: user, name: user, isGm: user === 'gm' },
      typed: typedFrom(args),
      now: 0,
      actionNumber,
      dice: this.dice,
      newId: () => sheetId(actionNumber, made++),
      involve() {},
    };
    const rivals = this.catalog.gameCommands(this.game, path);
    const command = chosen(rivals, turn);
    const view = invoke(command ?? refuse(`There is no /${path}.`), turn);
    const changes = changesBetween(this.state, current(draft), this.game.kinds);
    for (const card of [view.public, view.private]) if (card) render(card, 'campaign');
    if (view.form) renderForm(view.form, 'campaign');
    this.state = withChanges(this.state, this.game.kinds, changes) as State;
    this.number = actionNumber;
    return view;
  }

  /** Like `run`, but a refusal is returned and not thrown. */
  attempt(user: string, path: string, args: Press['args'] = {}): View | Refusal {
    try {
      return this.run(user, path, args);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
