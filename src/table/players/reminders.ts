import type { GameCommand } from '../../core/command.ts';
import { oneOf, optional } from '../../core/options.ts';
import type { Button, Card } from '../../core/view.ts';
import { playerOf } from '../crew.ts';
import { command, type TableState } from '../state.ts';
import { reminderSetting, reminderWait } from './reminder-wait.ts';

const ANSWERS = [
  { pinged: true, words: ['on', 'yes', 'true', 'ping me'], effect: 'ping me' },
  { pinged: false, words: ['off', 'no', 'false', 'do not ping me'], effect: 'name my character, with no ping' },
] as const;

const answerOption = oneOf({
  about: 'On to be pinged by reminders, or off',
  noun: 'answer',
  items: () => ANSWERS,
  names: ({ words }) => words,
  detail: ({ effect }) => effect,
});

export const PING_ME: Button = { label: 'Ping me', path: 'player reminders', args: { set: 'on' } };
const DO_NOT_PING: Button = { label: 'Do not ping me', path: 'player reminders', args: { set: 'off' } };

function remindersCard(state: TableState, pinged: boolean): Card {
  return {
    lines: [
      pinged ? 'Reminders in this campaign will ping you.' : 'Reminders in this campaign will not ping you.',
      reminderWait(state) === undefined
        ? 'They are off for now. A GM turns them on with /campaign settings setting:reminders value:24h'
        : `One is posted when play has waited for ${state.settings[reminderSetting.key]}.`,
    ],
    rows: [[pinged ? DO_NOT_PING : PING_ME]],
  };
}

export const remindersCommand: GameCommand<TableState> = command({
  path: 'player reminders',
  about: 'Choose whether a reminder pings you when play waits for you',
  options: { set: optional(answerOption) },
  run({ state, actor }, { set: answer }) {
    const pinged = state.players[actor.id]?.reminders ?? false;
    if (!answer || answer.pinged === pinged) return { private: remindersCard(state, pinged), replace: true };
    playerOf(state, actor.id).reminders = answer.pinged || undefined;
    // Consent is the player's alone, so no GM's undo may bring it back.
    const secretLog = `Reminder pings are turned ${answer.words[0]}.`;
    return { private: remindersCard(state, answer.pinged), replace: true, secretLog, final: true };
  },
});
