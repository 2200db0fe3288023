import { LabelBuilder, ModalBuilder, StringSelectMenuBuilder, TextInputBuilder } from '@discordjs/builders';
import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import type { Form, FormField } from '../core/view.ts';
import { shortened } from '../core/words.ts';
import { selectOptions } from './components.ts';
import { encodePress } from './custom-id.ts';

function labelled({ name, label, hint, value, required = false, long, choices }: FormField): LabelBuilder {
  const field = new LabelBuilder().setLabel(shortened(label, 45));
  const placeholder = hint ? shortened(hint, 100) : undefined;
  if (choices) {
    const menu = new StringSelectMenuBuilder({ custom_id: name, placeholder, required }).addOptions(
      selectOptions(choices),
    );
    return field.setStringSelectMenuComponent(menu);
  }
  const style = long ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return field.setTextInputComponent(
    new TextInputBuilder({
      type: ComponentType.TextInput,
      custom_id: name,
      style,
      placeholder,
      required,
      value: value || undefined,
    }),
  );
}

export function renderForm(form: Form, campaignId: string | undefined): APIModalInteractionResponseCallbackData {
  return new ModalBuilder()
    .setCustomId(encodePress(form, campaignId))
    .setTitle(shortened(form.title, 45))
    .addLabelComponents(form.fields.map(labelled))
    .toJSON();
}
