import type { APIAllowedMentions, APIEmbed } from 'discord.js';
import { bold } from '../core/text.ts';
import type { Card } from '../core/view.ts';
import { dotted, shortened } from '../core/words.ts';
import { type ActionRow, Components, chunks } from './components.ts';
import { markdown } from './markdown.ts';

const LONGEST_TITLE = 256;
const LONGEST_DESCRIPTION = 4096;
/** Leaves the embed inside Discord's total of 6,000 characters. */
const LONGEST_FOOTER = 1000;
/** About two screens of a phone. */
const LINES_PER_TURNED_PAGE = 40;
const MOST_ROWS = 5;
const MOST_PINGS = 50;
export const COLOURS = { answer: 0x3d8fb8, refusal: 0xd9a13b } as const;

export interface Message {
  content: string;
  embeds: APIEmbed[];
  components: ActionRow[];
  allowed_mentions: APIAllowedMentions;
}

/** Breaks a line that alone is too long, at a space if there is one, and never inside an escape or a character. */
function pieces(line: string): string[] {
  if (line.length <= LONGEST_DESCRIPTION) return [line];
  const head = line.slice(0, LONGEST_DESCRIPTION);
  const space = head.lastIndexOf(' ');
  const whole = /^(?:\\.|[^\\])*/su.exec(head.replace(/[\ud800-\udbff]$/, ''))?.[0] ?? head;
  const cut = space > LONGEST_DESCRIPTION / 2 ? space : whole.length;
  return [line.slice(0, cut), ...pieces(line.slice(cut))];
}

/** The lines of each page. */
function paginate(lines: readonly string[], mostLines: number): string[][] {
  let page: string[] = [];
  const pages = [page];
  let length = 0;
  for (const line of lines) {
    for (const piece of pieces(line)) {
      if (length + piece.length > LONGEST_DESCRIPTION || page.length === mostLines) {
        page = [];
        pages.push(page);
        length = 0;
      }
      page.push(piece);
      length += piece.length + 1;
    }
  }
  return pages;
}

function bodyLines(card: Card): string[] {
  const lines = card.lines.map(markdown);
  for (const { heading, lines: body } of card.sections ?? []) {
    if (body.length > 0) lines.push(`\n${markdown(bold(heading))}`, ...body.map(markdown));
  }
  return lines;
}

/**
 * A card as messages within Discord's limits. A card that can show itself again gives the one page asked for,
 * with buttons to turn it; any other gives all of its pages.
 */
export function render(card: Card, campaignId: string | undefined, page: number = 0): Message[] {
  const { self, speaker } = card;
  const heading = markdown(card.title ?? '');
  const title = heading.length <= LONGEST_TITLE ? heading : '';
  const lines = title === heading ? bodyLines(card) : [markdown(bold(card.title ?? '')), ...bodyLines(card)];
  const texts = paginate(lines, self ? LINES_PER_TURNED_PAGE : Number.POSITIVE_INFINITY);

  const components = new Components(campaignId);
  const rows = components.rows(card.rows ?? []);
  const turns = self !== undefined && (texts.length > 1 || rows.length > MOST_ROWS);
  const rowPages = chunks(rows, turns ? MOST_ROWS - 1 : MOST_ROWS);
  const pages = turns ? Math.max(texts.length, rowPages.length) : texts.length + Math.max(0, rowPages.length - 1);

  const message = (index: number, text: string[] | undefined, shown: ActionRow[]): Message => {
    const footer = dotted(
      card.footer && shortened(card.footer, LONGEST_FOOTER),
      pages > 1 && `page ${index + 1} of ${pages}`,
    );
    const users = index === 0 ? [...new Set(card.ping)].slice(0, MOST_PINGS) : [];
    const embed: APIEmbed = {
      color: card.refusal ? COLOURS.refusal : COLOURS.answer,
      author: speaker && { name: speaker.name, icon_url: speaker.portrait },
      thumbnail: speaker?.portrait ? { url: speaker.portrait } : undefined,
      title: title || undefined,
      description: text?.join('\n').trim() || undefined,
      footer: footer ? { text: footer } : undefined,
    };
    return {
      content: users.map((id) => `<@${id}>`).join(' '),
      embeds: [embed],
      components: shown,
      allowed_mentions: { parse: [], users },
    };
  };

  if (!turns)
    return Array.from({ length: pages }, (_, index) =>
      message(index, texts[index], rowPages[index - texts.length + 1] ?? []),
    );
  const index = Math.max(0, Math.min(page, pages - 1));
  const shown = rowPages[Math.min(index, rowPages.length - 1)] ?? [];
  return [message(index, texts[Math.min(index, texts.length - 1)], [...shown, components.pager(self, index, pages)])];
}
