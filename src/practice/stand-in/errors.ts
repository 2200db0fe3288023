/** An error answer of Discord's REST API. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** An error answer that a correct bot never earns, whatever state its servers are in. */
export class BotMistake extends ApiError {}

/** Something that Discord's own app would not let a user send. The bot never hears of it. */
export class NotSent extends Error {}

export function demand(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new BotMistake(400, 50035, `Invalid Form Body: ${problem}`);
}

export function demandDistinct(values: readonly unknown[], what: string): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  demand(repeated === undefined, `${what} ${JSON.stringify(repeated)} is used twice`);
}
