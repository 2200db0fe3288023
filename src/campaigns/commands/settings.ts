import { readOption } from '../../core/command.ts';
import { newName, oneOf, optional, suggesting, text } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { bold } from '../../core/text.ts';
import type { Card, Menu } from '../../core/view.ts';
import { list } from '../../core/words.ts';
import { requireGm } from '../../table/crew.ts';
import { reminderSetting, reminderWait } from '../../table/players/reminder-wait.ts';
import { type Setting, settingValue, tableSettings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { requirePosting } from '../boards/places.ts';
import { perform } from '../perform.ts';
import { campaignOf, storeCommand, type Visit } from '../visit.ts';
import { listCampaigns, requireFreeCampaignName } from './directory.ts';

const settingsOf = (visit: Visit): Setting[] => [...campaignOf(visit).game.settings, ...tableSettings];

function settingsCard(settings: readonly Setting[], state: TableState, isGm: boolean): Card {
  const menus = settings.map(
    (setting): Menu => ({
      path: 'campaign settings',
      args: { setting: setting.key },
      fills: 'value',
      placeholder: `Change ${setting.key}`,
      choices: setting.values.map((value) => ({ label: `${setting.key}: ${value}`, value })),
    }),
  );
  return {
    title: 'Settings',
    lines: settings.flatMap((setting) => [bold(`${setting.key}: ${settingValue(state, setting)}`), setting.about]),
    rows: isGm ? menus : [],
    self: { path: 'campaign settings' },
  };
}

const settingOption = oneOf({
  about: 'GM: the setting to change',
  noun: 'setting',
  items: settingsOf,
  names: ({ key }) => [key, key.replaceAll('-', ' ')],
  detail: (setting, { state }) => `now ${settingValue(state, setting)}`,
});

export const settingsCommand = storeCommand({
  path: 'campaign settings',
  about: "Show the campaign's settings; a GM can change them",
  options: {
    setting: optional(settingOption),
    value: optional(
      suggesting(text('Its new value'), (visit: Visit) => readOption(settingOption, visit.typed.setting, visit).values),
    ),
    name: optional(newName('GM: rename the campaign')),
  },
  run: (visit, { setting, value, name }) =>
    perform(visit.services, visit.request, campaignOf(visit), async (turn, { info }) => {
      const card = (): Card => settingsCard(settingsOf(visit), turn.state, turn.actor.isGm);
      if (!setting && value === undefined && name === undefined) return { private: card() };
      requireGm(turn, 'change the settings');
      const lines: string[] = [];
      if (name !== undefined) {
        requireFreeCampaignName(
          (await listCampaigns(visit)).filter(({ id }) => id !== info.id),
          name,
        );
        lines.push(`The campaign is now called ${name}.`);
      }
      if (setting) {
        const chosen = setting.read(
          value ?? refuse(`Give ${setting.key} a value, such as ${list(setting.values, 'or')}.`),
        );
        turn.state.settings[setting.key] = chosen;
        lines.push(`The setting ${setting.key} is now ${chosen}.`);
        if (setting === reminderSetting && reminderWait(turn.state) !== undefined) {
          requirePosting(visit.request, 'post reminders');
          lines.push('A reminder pings only those who ask for that with /player reminders.');
        }
      } else if (value !== undefined) refuse('Name the setting that this value is for.');
      return { public: { lines }, amend: name === undefined ? undefined : { rename: name } };
    }),
});
