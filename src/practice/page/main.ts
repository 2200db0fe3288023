import { html, nothing, render, type TemplateResult } from 'lit';
import type { Act, Outcome, Post, Setup } from '../protocol.ts';
import { Composer } from './composer.ts';
import { openForm } from './form.ts';
import { postList } from './posts.ts';
import { act, addressOf, element, nameOf, place, setup } from './table.ts';

const composer = new Composer(send);
let stream: EventSource | undefined;

async function send(what: Act, files: File[] = []): Promise<Outcome> {
  const outcome = await act(what, files);
  if (outcome.form) openForm(outcome.form);
  if (what.kind === 'run') scrollToLatest();
  else composer.show(outcome.problem);
  return outcome;
}

/** The column is laid out from the bottom, so that it stays there as messages and pictures arrive. */
function scrollToLatest(): void {
  element('main').scrollTop = 0;
}

function seatSampleCrew(game: Setup['games'][number]): void {
  location.hash = addressOf({ channel: game.channel, seat: setup.seats[1]?.id });
  void send({ kind: 'sample', game: game.id });
}

function welcome(channel: string): TemplateResult {
  const own = setup.games.filter((game) => game.channel === channel);
  return html`<section class="welcome">
    <h1>${own.length > 0 ? `#${nameOf(channel)}` : 'Try Bosun'}</h1>
    <p>This is the real bot, with no Discord behind it. Play every seat yourself, and switch at the bottom.</p>
    <h2>Set up a sample crew</h2>
    <div class="games">${(own.length > 0 ? own : setup.games).map(
      (game) =>
        html`<button @click=${() => seatSampleCrew(game)}><b>${game.name}</b><small>${game.pitch}</small></button>`,
    )}</div>
    <h2>Or type a command</h2>
    ${setup.starters.map(
      ({ line, about }) =>
        html`<p><button class="chip" @click=${() => composer.type(line)}>${line}</button> ${about}</p>`,
    )}
  </section>`;
}

function showPosts(posts: Post[]): void {
  const latest = element('main').dataset.latest;
  render(html`<div>${welcome(place().channel)}${postList(posts, send)}</div>`, element('main'));
  element('main').dataset.latest = posts.at(-1)?.id;
  if (latest !== posts.at(-1)?.id && posts.at(-1)?.cause?.user === nameOf(place().seat)) scrollToLatest();
}

function showPlace(): void {
  const { seat, channel } = place();
  const channels = setup.channels.map(
    ({ id, name, isThread }) =>
      html`<a href=${addressOf({ channel: id })} aria-current=${id === channel || nothing}>${isThread ? '↳' : '#'} ${name}</a>`,
  );
  const seats = setup.seats.map(
    ({ id, name }) => html`<a href=${addressOf({ seat: id })} aria-current=${id === seat || nothing}>${name}</a>`,
  );
  render(html`<b>Practice table</b>${channels}`, element('nav'));
  render(html`<span class="caption">Play as</span>${seats}`, element('#seats'));
  element('nav [aria-current]').scrollIntoView({ block: 'nearest', inline: 'center' });
  composer.show();
  listen();
}

/** A browser allows few connections to one address, so a tab that is out of sight gives up its own. */
function listen(): void {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`/posts?${new URLSearchParams(place())}`);
  stream.addEventListener('message', ({ data }) => showPosts(JSON.parse(data)));
}

addEventListener('hashchange', showPlace);
document.addEventListener('visibilitychange', listen);
showPlace();
