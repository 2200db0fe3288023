import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import { nameOf } from './table.ts';

type Node = ReturnType<typeof parse>[number];

/** Discord markdown as templates. Text only ever fills their slots, so it cannot become markup. */
export const markdown = (text: string): unknown[] => parse(text, 'extended').map(show);

function show(node: Node): unknown {
  const inner = Array.isArray(node.content) ? node.content.map(show) : node.content;
  switch (node.type) {
    case 'br':
    case 'newline':
      return html`<br>`;
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<blockquote>${inner}</blockquote>`;
    case 'heading':
      return html`<h3>${inner}</h3>`;
    case 'subtext':
      return html`<small>${inner}</small><br>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner}</discord-spoiler>`;
    case 'link':
    case 'url':
    case 'autolink':
      return /^https?:\/\//.test(node.target)
        ? html`<a href=${node.target} target="_blank" rel="noreferrer">${inner}</a>`
        : inner;
    case 'user':
    case 'role':
    case 'channel':
      return html`<discord-mention type=${node.type}>${nameOf(node.id)}</discord-mention>`;
    case 'everyone':
    case 'here':
      return `@${node.type}`;
    case 'timestamp':
      return html`<time>${new Date(node.timestamp * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</time>`;
    default:
      return inner ?? node.name;
  }
}
