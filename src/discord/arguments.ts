import {
  type APIApplicationCommandInteractionDataBasicOption,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
  type ModalSubmitComponent,
} from 'discord.js';
import { refuse } from '../core/refusal.ts';
import { decodePress, type Pressed, SEPARATOR } from './custom-id.ts';

/** Which command an interaction calls and with what, whichever way it was made. */
export interface Call extends Pressed {
  /** The option being typed, in autocomplete. */
  focused?: string;
}

/** Blank text counts as not given. What a database or a `custom_id` cannot hold is replaced. */
function tidy(text: string): string | undefined {
  return (
    text
      .replaceAll(SEPARATOR, '|')
      .replace(/\r\n?/g, '\n')
      .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ')
      .trim() || undefined
  );
}

function optionText(
  option: APIApplicationCommandInteractionDataBasicOption,
  resolved: APIInteractionDataResolved | undefined,
): string {
  const value = String(option.value);
  switch (option.type) {
    case ApplicationCommandOptionType.User: {
      const user = resolved?.users?.[value];
      if (user?.bot) refuse('That is a bot. Choose a person.');
      return `${value} ${resolved?.members?.[value]?.nick ?? user?.global_name ?? user?.username ?? ''}`;
    }
    case ApplicationCommandOptionType.Role:
      return `${value} ${resolved?.roles?.[value]?.name ?? ''}`;
    case ApplicationCommandOptionType.Attachment:
      return JSON.stringify(resolved?.attachments?.[value] ?? {}, ['filename', 'size', 'url']);
    default:
      return value;
  }
}

function readCommand({ name, options = [], resolved }: APIChatInputApplicationCommandInteractionData): Call {
  const [first] = options;
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const given: APIApplicationCommandInteractionDataOption[] = subcommand ? (subcommand.options ?? []) : options;
  const typed: Record<string, string | undefined> = {};
  let focused: string | undefined;
  for (const option of given) {
    if (!('value' in option)) continue;
    typed[option.name] = tidy(optionText(option, resolved));
    if ('focused' in option && option.focused) focused = option.name;
  }
  return { campaignId: undefined, path: subcommand ? `${name} ${subcommand.name}` : name, typed, focused };
}

const inputsOf = ({ components }: APIModalSubmission): ModalSubmitComponent[] =>
  components.flatMap((part) => (part.type === ComponentType.Label ? part.component : []));

function readForm(form: APIModalSubmission): Call {
  const pressed = decodePress(form.custom_id);
  const typed = { ...pressed.typed };
  for (const input of inputsOf(form)) {
    typed[input.custom_id] = tidy('values' in input ? input.values.join(', ') : String(input.value ?? ''));
  }
  return { ...pressed, typed };
}

/** What was typed into a form. Discord closes a form whatever the answer, so this is otherwise gone. */
export function formTexts(interaction: APIInteraction): string[] {
  if (interaction.type !== InteractionType.ModalSubmit) return [];
  return inputsOf(interaction.data).flatMap(
    (input) => (input.type === ComponentType.TextInput && tidy(input.value)) || [],
  );
}

export function readCall(interaction: APIInteraction): Call {
  if (interaction.type === InteractionType.ModalSubmit) return readForm(interaction.data);
  if (interaction.type !== InteractionType.MessageComponent) {
    // Only slash commands are registered, and their autocomplete has the same shape.
    return readCommand(interaction.data as APIChatInputApplicationCommandInteractionData);
  }
  const { data } = interaction;
  const pressed = decodePress(data.custom_id);
  if (!pressed.fills || !('values' in data)) return pressed;
  return { ...pressed, typed: { ...pressed.typed, [pressed.fills]: tidy(data.values.join(', ')) } };
}
