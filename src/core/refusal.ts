import type { Row } from './view.ts';

/** The caller's mistake, or a move that the rules forbid. Shown privately; nothing is saved. */
export class Refusal extends Error {
  /** `message` is plain text that says what to do instead; `rows` can offer that as a press. */
  constructor(
    message: string,
    readonly rows: readonly Row[] = [],
  ) {
    super(message);
  }
}

export function refuse(message: string, rows?: readonly Row[]): never {
  throw new Refusal(message, rows);
}
