import { type GameCommand, type Signature, usage } from '../core/command.ts';
import { oneOf, optional } from '../core/options.ts';
import { bold, code, type Text } from '../core/text.ts';
import type { Button, Card, Menu } from '../core/view.ts';
import { PARTY, shipButton } from '../table/cards.ts';
import { activeCharacter, crewShip, NEW_CHARACTER } from '../table/crew.ts';
import type { Game, Topic } from '../table/game.ts';
import { command, type TableState, type TableTurn } from '../table/state.ts';
import { tableTopics } from '../table/topics.ts';
import { waitButtons, waitLine, waitsIn } from '../table/waiting.ts';
import type { Catalog } from './catalog.ts';
import { gameButtons } from './visit.ts';

const HELP_ACTION_OPTIONS = ['who', 'with', 'for', 'note', 'as'];

const GM_STEPS: readonly Text[] = [
  ['You are a GM. ', code('/ask'), ' calls for a roll, and ', code('as:'), ' on a command acts for anyone.'],
  ['To make an NPC: ', code('/character create'), ' with ', code('npc:True'), '.'],
];

function commandLines(signature: Signature): Text[] {
  const options = Object.entries(signature.options).filter(([, option]) => !option.carried);
  return [
    code(usage(signature)),
    `${signature.about}.`,
    ...options.map(([name, option]) => ['• ', bold(name), `: ${option.about}`]),
    ...(signature.details ?? []),
    '',
  ];
}

function commandTopics(signatures: readonly Signature[]): Topic[] {
  const pages = new Map<string, Text[]>();
  for (const signature of signatures.filter(({ unlisted }) => !unlisted)) {
    const name = `/${signature.path.split(' ')[0]}`;
    pages.set(name, [...(pages.get(name) ?? []), ...commandLines(signature)]);
  }
  return [...pages].map(([name, lines]) => ({ name, lines }));
}

/** With no campaign to pick a game, every game's pages are offered under its name. */
function guideTopics(game: Game, games: readonly Game[]): Topic[] {
  const ofEveryGame = (): Topic[] =>
    games.flatMap(({ name, topics }) => topics.map((topic) => ({ ...topic, name: `${name}: ${topic.name}` })));
  return [...(games.includes(game) ? game.topics : ofEveryGame()), ...tableTopics];
}

function welcome(games: readonly Game[]): Card {
  return {
    title: 'Bosun',
    lines: [
      'There is no campaign here. Pick a game to start one in a server channel, with you as its GM.',
      ...games.map(({ name, pitch }) => [bold(name), `: ${pitch}`]),
      ['Plain dice work anywhere: ', code('/roll 2d6+1')],
    ],
    rows: [gameButtons(games)],
  };
}

function nextSteps(game: Game, turn: TableTurn): Card {
  const { state, actor } = turn;
  const character = activeCharacter(turn);
  const hasShip = crewShip(state) !== undefined;
  const waits = waitsIn(game, state);
  const buttons: Button[] = [
    character ? { label: 'My sheet', path: 'character show', tone: 'primary' } : NEW_CHARACTER,
    shipButton(game, state),
    PARTY,
    ...waitButtons(waits),
  ];
  const lines: (Text | false)[] = [
    ...waits.map((wait) => `${waitLine(state, wait)}.`),
    ...(actor.isGm ? GM_STEPS : []),
    character
      ? [
          `You are playing ${character.name}. `,
          code('/roll'),
          ' suggests what you can roll, and your sheet has a button for each.',
        ]
      : [
          actor.isGm
            ? 'Each player makes a character with the button, or types '
            : 'Make a character with the button, or type ',
          code(`/character create name:Ash stats:${game.statsExample}`),
        ],
    !hasShip && (game.firstHome?.advice ?? ['The crew has no ship yet: ', code('/ship create')]),
    ['To help a crewmate: ', code('/help who:'), ' and their name.'],
    ['A slip? ', code('/undo'), ' takes it back.'],
  ];
  return { title: `${game.name}: what next`, lines: lines.filter((line) => line !== false), rows: [buttons] };
}

function topicMenu(placeholder: string, topics: readonly Topic[]): Menu {
  return {
    path: 'help',
    fills: 'topic',
    placeholder,
    choices: topics.map(({ name }) => ({ label: name, value: name })),
  };
}

/** `/help` without `who`. */
export function manualCommand(game: Game, catalog: Catalog): GameCommand<TableState> {
  let pages: { guides: Topic[]; commands: Topic[] } | undefined;
  const topics = (): NonNullable<typeof pages> => {
    pages ??= { guides: guideTopics(game, catalog.games), commands: commandTopics(catalog.signatures(game)) };
    return pages;
  };
  const topic = oneOf({
    about: 'A page of the manual',
    noun: 'page of the manual',
    items: () => [...topics().guides, ...topics().commands],
    names: ({ name }) => (name.startsWith('/') ? [name, name.slice(1), `${name.slice(1)}s`] : name),
  });
  return command({
    path: 'help',
    about: 'The manual: what to do next, the rules and each command',
    anywhere: true,
    when: ({ typed }) => HELP_ACTION_OPTIONS.every((name) => typed[name] === undefined),
    options: { topic: optional(topic) },
    run(turn, { topic: page }) {
      const menus = [topicMenu('Rules and guides', topics().guides), topicMenu('Commands', topics().commands)];
      if (page) {
        const self = { path: 'help', args: { topic: page.name } };
        return { private: { title: page.name, lines: page.lines, rows: menus, self }, replace: true };
      }
      const home = catalog.games.includes(game) ? nextSteps(game, turn) : welcome(catalog.games);
      return {
        private: { ...home, rows: [...(home.rows ?? []), ...menus], footer: 'What Bosun stores: /help topic:Privacy' },
      };
    },
  });
}
