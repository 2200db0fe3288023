import '@skyra/discord-components-core/discord-action-row.js';
import '@skyra/discord-components-core/discord-button.js';
import '@skyra/discord-components-core/discord-embed.js';
import '@skyra/discord-components-core/discord-embed-footer.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-message.js';
import '@skyra/discord-components-core/discord-messages.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import type { APIEmbed } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Act, Post } from '../protocol.ts';
import type { Control } from '../stand-in/messages.ts';
import { markdown } from './markdown.ts';
import { menu } from './menu.ts';

type Send = (act: Act) => void;

const BUTTON_LOOKS = ['secondary', 'primary', 'secondary', 'success', 'destructive'] as const;
const AVATAR = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="#3d8fb8" d="M0 0h40v40H0z"/><g fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"><circle cx="20" cy="11" r="3"/><path d="M20 14v17M15 18h10M10 23q2 8 10 8t10-8"/></g></svg>`,
)}`;

const isPicture = ({ name }: { name: string }): boolean => name.endsWith('.png');

export function postList(posts: readonly Post[], send: Send): TemplateResult {
  const shown = repeat(
    posts,
    ({ id }) => id,
    (post) => message(post, send),
  );
  return html`<discord-messages no-background role="log">${shown}</discord-messages>`;
}

function message(post: Post, send: Send): TemplateResult {
  const { id, cause, files, embeds } = post;
  const time = new Date(post.sentAt).toLocaleTimeString([], { timeStyle: 'short' });
  const loose = files.filter(({ name }) => !embeds.some(({ image }) => image?.url === `attachment://${name}`));
  const use = (customId: string, values: string[]): void => send({ kind: 'use', message: id, customId, values });
  return html`<discord-message author="Bosun" bot avatar=${AVATAR} .timestamp=${post.isPinned ? `${time} · pinned` : time}
      ?highlight=${post.pingsYou} ?ephemeral=${post.isPrivate}
      .dismissMessageClicked=${() => send({ kind: 'dismiss', message: id })}>
    ${cause ? html`<div slot="reply" class="cause"><b>${cause.user}</b> ${cause.summary.startsWith('/') ? 'used' : 'pressed'} <span>${cause.summary}</span></div>` : nothing}
    ${post.isLoading ? 'Bosun is thinking…' : markdown(post.content)}
    <div slot="embeds">${loose.map(file)}${embeds.map((one) => embed(one, files))}</div>
    <div slot="components">${post.rows.map(
      ({ components }) => html`<discord-action-row>${components.map((one) => control(one, use))}</discord-action-row>`,
    )}</div>
  </discord-message>`;
}

/** Pictures from other sites, such as portraits, are left out: the page loads nothing from outside. */
function embed(
  { color, author, title, description, fields, image, footer }: APIEmbed,
  files: Post['files'],
): TemplateResult {
  const picture = files.find(({ name }) => image?.url === `attachment://${name}`);
  return html`<discord-embed .color=${`#${(color ?? 0).toString(16).padStart(6, '0')}`}>
    <div slot="description" class="embed">
      ${author ? html`<h4>${author.name}</h4>` : nothing}
      ${title ? html`<h3>${markdown(title)}</h3>` : nothing}
      ${description ? html`<p>${markdown(description)}</p>` : nothing}
      ${fields?.map(({ name, value }) => html`<h4>${markdown(name)}</h4><p>${markdown(value)}</p>`)}
      ${picture ? file(picture) : nothing}
    </div>
    ${footer ? html`<discord-embed-footer slot="footer">${footer.text}</discord-embed-footer>` : nothing}
  </discord-embed>`;
}

function file({ name, url, size, description }: Post['files'][number]): TemplateResult {
  if (isPicture({ name })) return html`<img class="picture" src=${url} alt=${description ?? name}>`;
  return html`<a class="file" href=${url} download=${name}>${name} <small>${Math.ceil(size / 1024)} KB</small></a>`;
}

function control(one: Control, use: (customId: string, values: string[]) => void): unknown {
  if ('options' in one) return menu(one, (values) => use(one.custom_id, values));
  if (!('label' in one)) return nothing;
  const press = (): void => void ('custom_id' in one && !one.disabled && use(one.custom_id, []));
  return html`<discord-button type=${BUTTON_LOOKS[one.style as number] ?? 'secondary'} url=${'url' in one ? one.url : nothing}
    ?disabled=${one.disabled} aria-disabled=${one.disabled ?? false} @click=${press}>${one.label}</discord-button>`;
}
