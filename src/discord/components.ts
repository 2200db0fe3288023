import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { type Button, isMenu, type Menu, type MenuChoice, type Press, type Row } from '../core/view.ts';
import { shortened } from '../core/words.ts';
import { type Extras, encodePress } from './custom-id.ts';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

const BUTTONS_PER_ROW = 5;
const CHOICES_PER_MENU = 25;
const TONES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const parts: Item[][] = [];
  for (let start = 0; start < items.length; start += size) parts.push(items.slice(start, start + size));
  return parts;
}

export function selectOptions(choices: readonly MenuChoice[]): APISelectMenuOption[] {
  const distinct = new Map(choices.map((choice) => [choice.value, choice]));
  return [...distinct.values()].map(({ label, value, detail, selected }) => ({
    label: shortened(label, 100),
    value,
    description: detail ? shortened(detail, 100) : undefined,
    default: selected,
  }));
}

/** Renders the rows of one card, keeping their ids distinct. */
export class Components {
  private readonly used = new Set<string>();

  constructor(private readonly campaignId: string | undefined) {}

  rows(rows: readonly Row[]): ActionRow[] {
    return rows.flatMap((row) =>
      isMenu(row) ? this.menus(row) : chunks(row, BUTTONS_PER_ROW).map((buttons) => this.buttons(buttons)),
    );
  }

  pager(self: Press, page: number, pages: number): ActionRow {
    const turn = (label: string, to: number): APIComponentInMessageActionRow =>
      this.button({ ...self, label, disabled: to < 0 || to >= pages }, { page: to });
    return { type: ComponentType.ActionRow, components: [turn('Previous', page - 1), turn('Next', page + 1)] };
  }

  private buttons(buttons: readonly Button[]): ActionRow {
    return { type: ComponentType.ActionRow, components: buttons.map((button) => this.button(button)) };
  }

  private button(button: Button, extras: Extras = {}): APIComponentInMessageActionRow {
    return {
      type: ComponentType.Button,
      style: button.tone ? TONES[button.tone] : ButtonStyle.Secondary,
      label: shortened(button.label, 80),
      custom_id: this.id(button, extras),
      disabled: button.disabled,
    };
  }

  private menus(menu: Menu): ActionRow[] {
    const parts = chunks(selectOptions(menu.choices), CHOICES_PER_MENU);
    return parts.map((options, index) => ({
      type: ComponentType.ActionRow,
      components: [
        {
          type: ComponentType.StringSelect,
          custom_id: this.id(menu, { fills: menu.fills }),
          placeholder:
            shortened(menu.placeholder, 130) + (parts.length > 1 ? ` (${index + 1} of ${parts.length})` : ''),
          options,
          max_values: Math.min(menu.most ?? 1, options.length),
        },
      ],
    }));
  }

  private id(press: Press, extras: Extras): string {
    let id = encodePress(press, this.campaignId, extras);
    for (let copy = 1; this.used.has(id); copy++) id = encodePress(press, this.campaignId, { ...extras, copy });
    this.used.add(id);
    return id;
  }
}
