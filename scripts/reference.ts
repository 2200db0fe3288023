import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Catalog } from '../src/campaigns/catalog.ts';
import { storeCommands } from '../src/campaigns/commands/index.ts';
import { type Signature, usage } from '../src/core/command.ts';
import { plainText } from '../src/core/text.ts';
import { GAMES } from '../src/games/index.ts';

export const REFERENCE_FILE = fileURLToPath(new URL('../docs/commands.md', import.meta.url));

const INTRODUCTION = `# Commands

Written from the commands' own declarations by \`npm run reference\`. \`/help\` has the same pages for the channel's game.
Options in brackets can be left out.
`;

function entry(signature: Signature): string {
  const options = Object.entries(signature.options).filter(([, { carried }]) => !carried);
  const words = [`${signature.about}.`, ...(signature.details ?? []).map(plainText)].join(' ');
  return [`\`${usage(signature)}\`: ${words}`, ...options.map(([name, { about }]) => `  - \`${name}\`: ${about}`)].join(
    '\n',
  );
}

function section(title: string, entries: readonly string[]): string {
  return entries.length === 0 ? '' : `\n## ${title}\n\n${entries.map((text) => `- ${text}\n`).join('')}`;
}

/** What every game has comes first, then what is each game's own. */
export function reference(): string {
  const catalog = new Catalog(GAMES, storeCommands);
  const entries = GAMES.map((game) =>
    catalog
      .signatures(game)
      .flatMap((signature) => (signature.unlisted ? [] : [entry(signature)]))
      .sort(),
  );
  const shared = (entries[0] ?? []).filter((text) => entries.every((own) => own.includes(text)));
  const own = GAMES.map(({ name }, index) =>
    section(
      name,
      (entries[index] ?? []).filter((text) => !shared.includes(text)),
    ),
  );
  return [INTRODUCTION, section('Every game', shared), ...own].join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE_FILE, reference());
