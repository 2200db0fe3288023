import type { z } from 'zod';
import { Refusal, refuse } from '../../core/refusal.ts';
import { shortened } from '../../core/words.ts';
import type { StoredAction } from '../../store/store.ts';
import { megabytes } from '../upload.ts';
import {
  actionFrom,
  entrySchema,
  FILE_LIMITS,
  type FiledSheet,
  FORMAT,
  type Head,
  headSchema,
  sheetSchema,
  VERSION,
} from './format.ts';
import { NOT_AN_EXPORT, partsOf } from './parse.ts';

const ACTIONS_AT_A_TIME = 150;

/** All of a file but its log. */
export interface Contents extends Head {
  sheets: FiledSheet[];
  logLength: number;
}

export function refuseFile(place: string, fault: string): never {
  return refuse(
    `Nothing was imported, because of ${place}: ${shortened(fault, 300).replace(/\.$/, '')}. Mend the file and try again.`,
  );
}

/** Without a `place`, the refusal gives the bare fault, for a caller that knows where it is. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, place?: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const fault = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  return place === undefined ? refuse(fault) : refuseFile(place, fault);
}

/** Checks the sheets' and the log's entries as they go by, and keeps only the sheets. */
class Survey {
  readonly sheets: FiledSheet[] = [];
  logLength = 0;
  latest = 0;
  private sheetsSize = 0;

  addSheet(value: unknown): void {
    this.sheetsSize += JSON.stringify(value).length;
    if (this.sheetsSize > FILE_LIMITS.allSheets) {
      refuseFile('its sheets', `together they are over the limit of ${megabytes(FILE_LIMITS.allSheets)}`);
    }
    this.sheets.push(checked(sheetSchema, value, `entry ${this.sheets.length + 1} of "sheets"`));
  }

  addEntry(value: unknown): void {
    const place = `entry ${++this.logLength} of "log"`;
    const { number } = checked(entrySchema, value, place);
    if (this.latest > 0 && number !== this.latest + 1)
      refuseFile(place, `action ${number} follows action ${this.latest}`);
    this.latest = number;
  }
}

function requireOurs({ format, version }: Record<string, unknown>): void {
  if (format !== FORMAT) refuse(NOT_AN_EXPORT);
  if (typeof version === 'number' && version > VERSION) {
    refuse(
      `That file is from a newer Bosun (format version ${version}; this one reads ${VERSION}). Ask its host to upgrade.`,
    );
  }
  if (version !== VERSION) refuseFile('its "version"', `expected the number ${VERSION}`);
}

/** The first reading, which finds any fault of form before anything is stored. */
export async function survey(file: Buffer): Promise<Contents> {
  const fields: Record<string, unknown> = {};
  const found = new Survey();
  // An editor may have moved `format` and `version` to the end, and what they say is the better cause.
  let fault: Refusal | undefined;
  for await (const parts of partsOf(file)) {
    for (const { field, value } of parts) {
      if (field !== 'sheets' && field !== 'log') fields[field] = value;
      else if (!fault) {
        try {
          if (field === 'sheets') found.addSheet(value);
          else found.addEntry(value);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          fault = error;
        }
      }
    }
    if ('format' in fields && 'version' in fields) {
      requireOurs(fields);
      if (fault) throw fault;
    }
  }
  requireOurs(fields);
  const head = checked(headSchema, fields, 'its first fields');
  if (found.sheets.length === 0) refuseFile('its "sheets"', 'there are none');
  if (found.latest !== head.lastAction) refuseFile('its "log"', `it should end with action ${head.lastAction}`);
  return { ...head, sheets: found.sheets, logLength: found.logLength };
}

/** The second reading: the log of a file that has been surveyed. */
export async function* actionsIn(file: Buffer): AsyncGenerator<StoredAction[]> {
  const actions: StoredAction[] = [];
  for await (const parts of partsOf(file)) {
    for (const { field, value } of parts) if (field === 'log') actions.push(actionFrom(entrySchema.parse(value)));
    if (actions.length >= ACTIONS_AT_A_TIME) yield actions.splice(0);
  }
  yield actions;
}
