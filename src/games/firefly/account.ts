import { plainText, type Text } from '../../core/text.ts';
import type { Caller } from '../../core/turn.ts';
import type { Card, View } from '../../core/view.ts';
import { Report } from '../../table/report.ts';

/** A report of many rolls, some of which only the GM may see. */
export class Account extends Report {
  private unseen = false;

  override tell(...lines: Text[]): void {
    if (this.unseen) super.veil([], lines);
    else super.tell(...lines);
  }

  override veil(open: readonly Text[], full: readonly Text[]): void {
    super.veil(this.unseen ? [] : open, full);
  }

  /** Keeps all that the step tells for the GM alone. */
  unseenIf(hidden: boolean, step: () => void): void {
    this.unseen = hidden;
    step();
    this.unseen = false;
  }

  /** Tells the lines, or if they would give away hidden numbers, only the `open` ones. */
  tellUnless(hidden: boolean, lines: readonly Text[], open: readonly Text[] = []): void {
    if (hidden) this.veil(open, lines);
    else this.tell(...lines);
  }

  /** The fullest account that the caller may see, for them alone. */
  privately(caller: Caller, frame: Omit<Card, 'lines'>): View {
    const view = this.view(caller, frame);
    return { private: view.private ?? view.public };
  }

  /** What the table was told, for the log. The turning points come first, since a recap shows only the start. */
  words(): string {
    const told = this.card().lines.map(plainText);
    return [...new Set(this.headlines), ...told.filter((line) => line && !this.headlines.includes(line))].join('\n');
  }
}
