import type { Text } from '../core/text.ts';
import type { Caller } from '../core/turn.ts';
import type { Addition, Button, Card, View } from '../core/view.ts';

/** Gathers what an action tells the table, and the fuller account that its hidden numbers would give a GM. */
export class Report {
  /** The turning points in a few words each, with which a long account's log entry can begin. */
  readonly headlines: string[] = [];
  private readonly open: Text[] = [];
  private readonly full: Text[] = [];
  private readonly buttons: Button[] = [];
  private veiled = false;
  private notable: true | undefined;

  tell(...lines: Text[]): void {
    this.open.push(...lines);
    this.full.push(...lines);
  }

  veil(open: readonly Text[], full: readonly Text[]): void {
    this.open.push(...open);
    this.full.push(...full);
    this.veiled = true;
  }

  /** Marks the action as one that a recap should retell. */
  turningPoint(...headlines: string[]): void {
    this.headlines.push(...headlines);
    this.notable = true;
  }

  offer(...buttons: Button[]): void {
    this.buttons.push(...buttons);
  }

  card(frame: Omit<Card, 'lines'> = {}): Card {
    return { lines: this.open, ...frame, rows: [this.buttons, ...(frame.rows ?? [])] };
  }

  /** For another command's card; nothing if there was nothing to tell. */
  addition(): Addition | undefined {
    return this.open.length > 0 ? this.card() : undefined;
  }

  view({ actor }: Caller, frame: Omit<Card, 'lines'> = {}): View {
    const card = this.card(frame);
    const { notable } = this;
    if (!this.veiled) return { public: card, notable };
    return { public: card, private: actor.isGm ? { ...card, lines: this.full } : undefined, veiled: true, notable };
  }
}

/** What a step of the rules tells, as a game's `proceed` gives it. */
export function reporting<Context>(
  step: (turn: Context, report: Report) => void,
): (turn: Context) => Addition | undefined {
  return (turn) => {
    const report = new Report();
    step(turn, report);
    return report.addition();
  };
}
