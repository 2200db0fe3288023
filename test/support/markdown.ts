import { parse } from 'discord-markdown-parser';

type Node = ReturnType<typeof parse>[number];

/** What a reader sees of Discord markdown: no marks or escapes, and names in place of mentions. */
export function plainText(markdown: string, nameOf: (id: string) => string | undefined): string {
  function show(node: Node): string {
    if (node.type === 'br' || node.type === 'newline') return '\n';
    if (node.type === 'user' || node.type === 'role') return `@${nameOf(node.id) ?? node.id}`;
    if (node.type === 'channel') return `#${nameOf(node.id) ?? node.id}`;
    if (node.type === 'everyone' || node.type === 'here') return `@${node.type}`;
    if (node.type === 'timestamp') return new Date(node.timestamp * 1000).toISOString();
    if (node.type === 'slashCommand') return `/${node.fullName}`;
    if (node.type === 'twemoji' || node.type === 'emoji') return node.name;
    const text = Array.isArray(node.content) ? node.content.map(show).join('') : node.content;
    return node.type === 'heading' || node.type === 'subtext' ? `${text}\n` : text;
  }
  return parse(markdown, 'extended').map(show).join('').trimEnd();
}
