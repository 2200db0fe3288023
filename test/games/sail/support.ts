import { Refusal } from '../../../src/core/refusal.ts';
import { plainText } from '../../../src/core/text.ts';
import type { Press } from '../../../src/core/view.ts';
import { sail } from '../../../src/games/sail/index.ts';
import { PureTable } from '../../support/pure.ts';

/** A campaign with Isla (ann) and Bram (bob). `say` gives a reply's words, or a refusal's. */
export function voyage(settings: Record<string, string> = {}) {
  const table = new PureTable(sail);
  table.state = { ...table.state, settings };
  const say = (user: string, path: string, args: Press['args'] = {}, faces: number[] = []) => {
    table.faces.splice(0, table.faces.length, ...faces);
    const view = table.attempt(user, path, args);
    if (view instanceof Refusal) return `Refused: ${view.message}`;
    const { title = '', lines = [], sections = [] } = view.public ?? view.private ?? {};
    return [title, ...lines, ...sections.flatMap((section) => [section.heading, ...section.lines])]
      .map(plainText)
      .join('\n');
  };
  const stats = 'suave 2, luck 1, haggling 1, specialty: shanties (suave), gear: rope +1, gear: scales +2';
  say('ann', 'character create', { name: 'Isla', stats });
  say('bob', 'character create', { name: 'Bram', stats: '2/2/2/0' });
  return { table, say };
}
