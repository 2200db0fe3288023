import { isSequence, type Styled, type Text } from '../core/text.ts';

const INLINE_MARKS = /[\\*_~`|[\]@]|<(?=[^\s\d=])|:(?=\/\/)/g;
const LINE_MARKS = /^( *)([>#]|-(?=[ #]))|^( *\d+)(\.)(?= )/gm;
const WRAPPERS = { bold: '**', italic: '*', struck: '~~' } as const;
const MENTIONS = { user: '@', role: '@&', channel: '#' } as const;

const ANY_MARK = /[\\*_~`|[\]@<>#]|:\/|-[ #]|\d\. /;

function escaped(text: string): string {
  return ANY_MARK.test(text) ? text.replace(INLINE_MARKS, '\\$&').replace(LINE_MARKS, '$1$3\\$2$4') : text;
}

function styled({ style, text }: Styled): string {
  if (style === 'code') return /[`\n]/.test(text) ? escaped(text) : `\`${text}\``;
  const wrapper = WRAPPERS[style];
  if (/^\S(?:.*\S)?$/.test(text)) return wrapper + escaped(text) + wrapper;
  // A style does not reach across lines, nor start or end on a space.
  return text.replace(/\S(?:.*\S)?/g, (line) => wrapper + escaped(line) + wrapper);
}

/** A view's text as Discord markdown, in which every plain string shows exactly as it is. */
export function markdown(text: Text): string {
  if (typeof text === 'string') return escaped(text);
  if (isSequence(text)) return text.reduce<string>((joined, part) => joined + markdown(part), '');
  if ('style' in text) return styled(text);
  if ('mention' in text) return `<${MENTIONS[text.mention]}${text.id}>`;
  if ('moment' in text) return `<t:${Math.floor(text.moment / 1000)}:R>`;
  return `[${escaped(text.label)}](${text.url})`;
}
