import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Act, Outcome } from '../protocol.ts';
import type { Choice, CommandOption } from '../stand-in/command-line.ts';
import { Draft, OPTION, withNextRequired } from './draft.ts';
import { act, element, nameOf, place } from './table.ts';

interface Offer {
  label: string;
  about?: string;
  take(): void;
}

const NONE = -1;

/** The message box, with its command picker, options and autocomplete. */
export class Composer {
  #draft = new Draft('');
  #suggested: Choice[] = [];
  #highlighted = NONE;
  #problem: string | undefined;
  /** By option. As in Discord, the line shows a suggestion's label or a file's name, and the bot gets what is behind it. */
  readonly #picked = new Map<string, Choice>();
  readonly #files = new Map<string, File>();
  readonly #send: (act: Act, files: File[]) => Promise<Outcome>;

  constructor(send: (act: Act, files: File[]) => Promise<Outcome>) {
    this.#send = send;
  }

  type(line: string): void {
    const draft = new Draft(line);
    const { focus } = draft;
    const isSettled = focus && this.#isPicked(focus.name, focus.value);
    if (isSettled || focus?.name !== this.#draft.focus?.name) this.#suggested = [];
    this.#draft = draft;
    this.#highlighted = NONE;
    this.show();
    element('#line').focus();
    if (focus?.option.autocomplete && !isSettled) void this.#suggest(draft);
  }

  show(problem?: string): void {
    this.#problem = problem;
    render(this.#template(), element('#composer'));
    document.querySelector('[role=option][aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  async #suggest(draft: Draft): Promise<void> {
    const { choices = [] } = await act({ kind: 'suggest', line: draft.line, values: this.#values(), fileOptions: [] });
    if (draft !== this.#draft) return;
    this.#suggested = choices;
    this.show(this.#problem);
  }

  async #submit(): Promise<void> {
    const { line, leaf, typed } = this.#draft;
    if (!leaf) return this.show('Bosun reads only slash commands. Type / to list them.');
    const files = [...this.#files].filter(([option]) => typed.some(({ name }) => name === option));
    const run: Act = {
      kind: 'run',
      line: line.trim(),
      values: this.#values(),
      fileOptions: files.map(([name]) => name),
    };
    this.type('');
    const { problem } = await this.#send(
      run,
      files.map(([, file]) => file),
    );
    if (!problem || this.#draft.line) return;
    this.type(line);
    this.show(problem);
  }

  #isPicked(option: string, text: string): boolean {
    return this.#picked.get(option)?.name.trim() === text;
  }

  #values(): Record<string, string> {
    const picks = this.#draft.typed.filter(({ name, value }) => this.#isPicked(name, value));
    return Object.fromEntries(picks.map(({ name }) => [name, String(this.#picked.get(name)?.value)]));
  }

  #pick(option: string, choice: Choice): void {
    this.#picked.set(option, choice);
    this.type(this.#draft.withValue(choice.name));
  }

  #chooseFile(option: string): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.addEventListener('change', () => {
      const [file] = input.files ?? [];
      if (!file) return;
      this.#files.set(option, file);
      this.#pick(option, { name: file.name, value: file.name });
    });
    input.click();
  }

  #offers(): Offer[] {
    const { line, leaf, focus, candidates, ownChoices } = this.#draft;
    if (!leaf) {
      return (line ? candidates : []).map(({ path, description }) => ({
        label: `/${path}`,
        about: description,
        take: () => this.type(withNextRequired(`/${path} `)),
      }));
    }
    if (!focus || this.#isPicked(focus.name, focus.value)) return [];
    if (focus.option.type === OPTION.file)
      return [{ label: 'Choose a file…', take: () => this.#chooseFile(focus.name) }];
    return [...ownChoices, ...this.#suggested].map((choice) => ({
      label: choice.name,
      take: () => this.#pick(focus.name, choice),
    }));
  }

  #onKey(event: KeyboardEvent): void {
    const offers = this.#offers();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const takesFirst = (event.key === 'Tab' && !event.shiftKey) || (event.key === 'Enter' && !this.#draft.leaf);
    const offer = offers[this.#highlighted] ?? (takesFirst ? offers[0] : undefined);
    if (event.isComposing) return;
    if (step && offers.length > 0) {
      this.#highlighted = (Math.max(this.#highlighted + step, -1) + offers.length) % offers.length;
      this.show();
    } else if (offer && (takesFirst || event.key === 'Enter')) offer.take();
    else if (event.key === 'Escape') this.type('');
    else return;
    event.preventDefault();
  }

  #template(): TemplateResult {
    const { line, leaf, focus, unused } = this.#draft;
    const offers = this.#offers();
    const { seat, channel } = place();
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#submit();
    };
    const chip = (option: CommandOption): TemplateResult =>
      html`<button class="chip" title=${option.description} @click=${() => this.type(this.#draft.withOption(option))}>${option.name}${option.required ? '*' : ''}</button>`;
    return html`
      <div class="picker" ?hidden=${!leaf && offers.length === 0 && !this.#problem}>
        <div id="offers" role="listbox" aria-label="Suggestions">${offers.map(
          ({ label, about, take }, index) =>
            html`<div id="offer-${index}" role="option" aria-selected=${index === this.#highlighted} @click=${take}>${label} <small>${about}</small></div>`,
        )}</div>
        ${leaf ? html`<p><b>${focus?.name ?? `/${leaf.path}`}</b> ${(focus?.option ?? leaf).description}</p>` : nothing}
        ${unused.length > 0 ? html`<div class="chips" role="group" aria-label="Options">${unused.map(chip)}</div>` : nothing}
        ${this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing}
      </div>
      <form @submit=${submit}>
        <button type="button" aria-label="List the commands" @click=${() => this.type(line === '/' ? '' : '/')}>/</button>
        <input id="line" role="combobox" aria-label="Command" aria-controls="offers" aria-expanded=${offers.length > 0}
          aria-activedescendant=${this.#highlighted === NONE ? nothing : `offer-${this.#highlighted}`}
          autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="${nameOf(seat)} in #${nameOf(channel)}: type /"
          .value=${live(line)} @input=${(event: Event) => this.type((event.target as HTMLInputElement).value)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>
        <button class="primary">Send</button>
      </form>`;
  }
}
