import type { APISelectMenuOption, APIStringSelectComponent } from 'discord-api-types/v10';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

const wording = ({ label, description }: APISelectMenuOption): string =>
  description ? `${label} · ${description}` : label;

const takesSeveral = (select: APIStringSelectComponent): boolean => (select.max_values ?? 1) > 1;

export function pickedIn(form: HTMLFormElement, name: string): string[] {
  return new FormData(form).getAll(name).map(String).filter(Boolean);
}

/** A menu as a field of a form. The browser's own controls work by keyboard and on a phone. */
export function menuField(select: APIStringSelectComponent, label: string): TemplateResult {
  const { custom_id: name, options, disabled } = select;
  if (takesSeveral(select)) {
    return html`${options.map(
      (option) => html`<label class="check"><input type="checkbox" name=${name} value=${option.value}
        ?checked=${option.default} ?disabled=${disabled}>${wording(option)}</label>`,
    )}`;
  }
  return html`<select name=${name} aria-label=${label} ?disabled=${disabled}>
    <option value="">${select.placeholder ?? 'Make a selection'}</option>
    ${options.map((option) => html`<option value=${option.value} ?selected=${option.default}>${wording(option)}</option>`)}
  </select>`;
}

/** A menu under a message. It sends a single pick at once, and several on "Done". */
export function menu(select: APIStringSelectComponent, pick: (values: string[]) => void): unknown {
  const label = select.placeholder ?? 'Make a selection';
  function send(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    pick(pickedIn(form, select.custom_id));
    form.reset();
    form.querySelector('details')?.removeAttribute('open');
  }
  const field = menuField(select, label);
  // An edit can swap the menu, and the new one must not inherit what was picked in the old.
  return keyed(
    JSON.stringify(select),
    takesSeveral(select)
      ? html`<form class="menu" @submit=${send}><details><summary>${label}</summary>${field}<button class="primary">Done</button></details></form>`
      : html`<form class="menu" @change=${send}>${field}</form>`,
  );
}
