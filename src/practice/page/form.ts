import type { APILabelComponent } from 'discord-api-types/v10';
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Outcome } from '../protocol.ts';
import { menuField, pickedIn } from './menu.ts';
import { act, element } from './table.ts';

const STRING_SELECT = 3;
const PARAGRAPH_STYLE = 2;

/** Shows a modal until it is sent or cancelled. If it cannot be sent, it says why and keeps what was typed. */
export function openForm({ id, modal }: NonNullable<Outcome['form']>): void {
  const dialog = element<HTMLDialogElement>('dialog');
  const parts = modal.components.filter((part) => 'label' in part);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const answers = parts.map(({ component: { custom_id: name, ...input } }) => {
      const values = pickedIn(form, name);
      return [name, 'options' in input ? values : (values[0] ?? '')];
    });
    show({ isSending: true });
    const { problem } = await act({ kind: 'submit', form: id, answers: Object.fromEntries(answers) });
    if (problem) show({ problem });
    else dialog.close();
  }

  function show({ problem, isSending }: { problem?: string; isSending?: boolean }): void {
    const form = html`<form @submit=${submit}>
      <h2 id="form-title">${modal.title}</h2>
      ${parts.map(field)}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <div class="actions">
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button class="primary" ?disabled=${isSending}>Submit</button>
      </div>
    </form>`;
    render(keyed(id, form), dialog);
  }

  show({});
  dialog.showModal();
}

function field({ label, description, component: input }: APILabelComponent): TemplateResult {
  return html`<fieldset>
    <legend>${label}</legend>
    ${description ? html`<small>${description}</small>` : nothing}
    ${input.type === STRING_SELECT ? menuField(input, label) : textField(input, label)}
  </fieldset>`;
}

function textField(input: APILabelComponent['component'], label: string): unknown {
  if (!('style' in input)) return nothing;
  const { custom_id: name, value = '', placeholder = '', max_length: most = 4000, required = true } = input;
  return input.style === PARAGRAPH_STYLE
    ? html`<textarea name=${name} aria-label=${label} rows="5" placeholder=${placeholder} maxlength=${most} ?required=${required} .defaultValue=${value}></textarea>`
    : html`<input name=${name} aria-label=${label} autocomplete="off" placeholder=${placeholder} maxlength=${most} ?required=${required} value=${value}>`;
}
