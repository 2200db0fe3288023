import {
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ComponentType,
} from 'discord-api-types/v10';
import { NotSent } from './errors.ts';
import type { Control } from './messages.ts';

export type Modal = APIModalInteractionResponseCallbackData;

/** By `custom_id`: the text typed, or the values picked. A field that is left out keeps what it started with. */
export type ModalAnswers = Record<string, string | string[] | undefined>;

/** The `data` of a button press or a menu pick, checked as Discord's app checks it. */
export function controlData(control: Control, values: readonly string[]): object {
  if (!('custom_id' in control)) throw new NotSent('A link button opens its page and sends nothing.');
  if (control.disabled) throw new NotSent('That control is disabled.');
  const data = { custom_id: control.custom_id, component_type: control.type };
  if (control.type === ComponentType.Button) return data;
  if (control.type !== ComponentType.StringSelect) throw new NotSent('The stand-in models only menus of text.');
  checkPicks(control, values, control.placeholder ?? 'The menu');
  return { ...data, values };
}

export function modalData(modal: Modal, answers: ModalAnswers): object {
  const components = modal.components.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type !== ComponentType.Label) return { type: part.type, id };
    const { label, component: input } = part;
    const answer = answers[input.custom_id];
    const filled = { type: input.type, id: id + 1, custom_id: input.custom_id };
    if (input.type === ComponentType.StringSelect) {
      const values = [answer ?? input.options.filter((option) => option.default).map(({ value }) => value)].flat();
      if (values.length > 0 || input.required !== false) checkPicks(input, values, label);
      return { type: part.type, id, component: { ...filled, values } };
    }
    if (input.type !== ComponentType.TextInput) throw new NotSent('The stand-in models only text inputs and menus.');
    const value = String(answer ?? input.value ?? '');
    const [least, most] = [input.min_length || 1, input.max_length ?? 4000];
    if (value.length > most || (value.length < least && (value || input.required !== false))) {
      throw new NotSent(`"${label}" takes ${least} to ${most} characters.`);
    }
    return { type: part.type, id, component: { ...filled, value } };
  });
  return { custom_id: modal.custom_id, components };
}

function checkPicks(menu: APIStringSelectComponent, values: readonly string[], name: string): void {
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  if (values.length < least || values.length > most) throw new NotSent(`"${name}" takes ${least} to ${most} picks.`);
  const stray = values.find((value) => !menu.options.some((option) => option.value === value));
  if (stray !== undefined) throw new NotSent(`"${name}" does not offer "${stray}".`);
}
