import * as spec from 'discord-api-spec/zod';
import { BotMistake } from './errors.ts';

interface Issue {
  path: PropertyKey[];
  message: string;
  code: string;
  maximum?: number;
  minimum?: number;
  errors?: Issue[][];
}

interface Schema {
  safeParse(value: unknown): { error?: { issues: unknown[] } };
}

const SCHEMAS = {
  command: spec.ApplicationCommandUpdateRequestSchema,
  reply: spec.IncomingWebhookInteractionRequestSchema,
  replyEdit: spec.IncomingWebhookUpdateRequestPartialSchema,
  send: spec.MessageCreateRequestSchema,
  edit: spec.MessageEditRequestPartialSchema,
  modal: spec.ModalInteractionCallbackRequestDataSchema,
  autocomplete: spec.ApplicationCommandAutocompleteCallbackRequestSchema,
} satisfies Record<string, Schema>;

export type SchemaName = keyof typeof SCHEMAS;

/** Checks a body against Discord's published OpenAPI description. */
export function checkSchema(name: SchemaName, body: unknown): void {
  const { error } = (SCHEMAS[name] as Schema).safeParse(body);
  if (error) throw new BotMistake(400, 50035, `Invalid Form Body: ${describe(error.issues[0] as Issue, [])}`);
}

/** Of a union's branches, the one with the right `type` and the fewest complaints is the one that was meant. */
function describe(issue: Issue, within: PropertyKey[]): string {
  const path = [...within, ...issue.path];
  const meant = issue.errors
    ?.filter((branch) => !branch.some((problem) => problem.path.join() === 'type'))
    .sort((one, other) => one.length - other.length)[0]?.[0];
  if (meant) return describe(meant, path);
  return `${path.join('.')} ${issue.code} ${issue.maximum ?? issue.minimum ?? ''}`.trim();
}
