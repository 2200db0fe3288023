/**
 * What a view says. A string is always plain text, whoever wrote it, and is escaped when shown.
 * Formatting exists only as structure, so users' text cannot format or ping by accident.
 */
export type Text = string | Styled | Mention | Moment | Link | readonly Text[];

export interface Styled {
  style: 'bold' | 'italic' | 'struck' | 'code';
  text: string;
}

export interface Mention {
  mention: 'user' | 'role' | 'channel';
  id: string;
}

/** Milliseconds since 1970, shown relative to the reader's own clock. */
export interface Moment {
  moment: number;
}

export interface Link {
  label: string;
  url: string;
}

export const bold = (text: string | number): Styled => ({ style: 'bold', text: String(text) });
export const italic = (text: string): Styled => ({ style: 'italic', text });
export const struck = (text: string | number): Styled => ({ style: 'struck', text: String(text) });
export const code = (text: string): Styled => ({ style: 'code', text });
export const mentionUser = (id: string): Mention => ({ mention: 'user', id });
export const mentionRole = (id: string): Mention => ({ mention: 'role', id });
export const mentionChannel = (id: string): Mention => ({ mention: 'channel', id });

export const isSequence = (text: Text): text is readonly Text[] => Array.isArray(text);

export function joinText(parts: readonly Text[], separator: string): Text {
  return parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part]));
}

/** The same words with no formatting, for the log. Struck text goes in brackets to keep its meaning. */
export function plainText(text: Text): string {
  if (typeof text === 'string') return text;
  if (isSequence(text)) {
    let joined = '';
    for (const part of text) joined += plainText(part);
    return joined;
  }
  if ('style' in text) return text.style === 'struck' ? `(${text.text})` : text.text;
  if ('mention' in text) return `a ${text.mention}`;
  return 'label' in text ? text.label : '';
}
