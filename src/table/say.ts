import type { GameCommand } from '../core/command.ts';
import { LIMITS } from '../core/limits.ts';
import { optional, text, withFallback } from '../core/options.ts';
import { activeCharacter } from './crew.ts';
import { characterOption, requireActive } from './options.ts';
import { command, type TableState, type TableTurn } from './state.ts';

const speakerOption = withFallback(
  characterOption('Who speaks, if not your active character', { controlled: true }),
  (turn: TableTurn) => (turn.actor.isGm && !activeCharacter(turn) ? undefined : requireActive(turn)),
);

export const sayCommand: GameCommand<TableState> = command({
  path: 'say',
  about: 'Speak in character, with your name and portrait',
  details: [
    'Set a portrait with /character edit set:portrait: and an https link.',
    'A GM who names no character speaks as the narrator.',
  ],
  options: {
    text: optional(text('What you say or do. Leave it out to write a long post', LIMITS.textLength)),
    as: speakerOption,
  },
  run(_turn, { text: words, as: character }) {
    const name = character?.name ?? 'Narrator';
    if (words === undefined) {
      const fields = [{ name: 'text', label: 'Your post', required: true, long: true }];
      return { form: { title: `Post as ${name}`, path: 'say', args: { as: character?.id }, fields } };
    }
    return {
      public: { speaker: { name, portrait: character?.portrait }, lines: words.split('\n') },
      log: `${name}: ${words}`,
    };
  },
});
