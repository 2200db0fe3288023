import { Refusal } from '../../../src/core/refusal.ts';
import { plainText } from '../../../src/core/text.ts';
import type { Card, Press, View } from '../../../src/core/view.ts';
import { firefly } from '../../../src/games/firefly/index.ts';
import type { Ship, State } from '../../../src/games/firefly/state.ts';
import { PureTable } from '../../support/pure.ts';

export function cardText(card: Card | undefined) {
  const sections = (card?.sections ?? []).flatMap(({ heading, lines }) =>
    lines.length > 0 ? [heading, ...lines] : [],
  );
  return card ? [card.title ?? '', ...card.lines, ...sections, card.footer ?? ''].map(plainText).join('\n') : '';
}

export const textOf = (view: View) => cardText(view.public ?? view.private);

export class Crew extends PureTable<State> {
  constructor(seed = 1) {
    super(firefly, seed);
  }

  /** Runs a command with these faces, all of which it must use, and gives its text. */
  say(user: string, path: string, args: Press['args'] = {}, ...faces: number[]) {
    this.faces.push(...faces);
    const text = textOf(this.run(user, path, args));
    if (this.faces.length > 0) throw new Error(`${this.faces.length} scripted dice were not rolled:\n${text}`);
    return text;
  }

  refusal(user: string, path: string, args: Press['args'] = {}) {
    const answer = this.attempt(user, path, args);
    if (answer instanceof Refusal) return answer.message;
    throw new Error(`That was allowed:\n${textOf(answer)}`);
  }

  ship(name = 'Serenity') {
    return Object.values(this.state.ships).find((ship) => ship.name === name) as Ship;
  }

  /** Each of `wares` reads like `MedBay 2`. */
  fit(ship: string, ...wares: string[]) {
    for (const what of wares) this.run('gm', 'ship add', { what, ship });
    return this;
  }
}

/** Wash flies at +8 and shoots at +6; Jayne shoots at +8; Kaylee repairs at +9, aims at +6 and shields at +5. */
export function crew(seed = 1) {
  const table = new Crew(seed);
  table.run('ann', 'character create', { name: 'Wash', stats: 'str 2 dex 4 con 2 int 3 per 2 will 2 pilot 4 guns 2' });
  table.run('bob', 'character create', { name: 'Jayne', stats: 'str 4 dex 3 con 3 int 1 per 2 will 2 guns 5' });
  const stats = 'str 1 dex 2 con 2 int 4 per 4 will 2 fixit 5 sensors 2 computers 1';
  table.run('cy', 'character create', { name: 'Kaylee', stats });
  return table;
}

/** The crew, aboard a bare shell with points to spare, and a bare enemy with a crew of 5. */
export function aboard(...wares: string[]) {
  const table = crew();
  table.run('gm', 'ship create', { name: 'Serenity', points: 99 });
  table.run('gm', 'ship create', { name: 'Raider', points: 99, npc: true });
  table.fit('Serenity', ...wares).run('gm', 'ship approve');
  return table;
}
