import { pick } from '../core/names.ts';
import { reminderSetting } from './players/reminder-wait.ts';

/** A choice that a GM makes for the whole campaign with `/campaign settings`. */
export interface Setting {
  key: string;
  about: string;
  /** What is offered, the default first. */
  values: readonly [string, ...string[]];
  /** Turns typed text into the value to store, or refuses. */
  read(typed: string): string;
}

interface HasSettings {
  settings: Record<string, string>;
}

export function settingValue(state: HasSettings, { key, values }: Setting): string {
  return state.settings[key] ?? values[0];
}

/** A setting that is one of a few words. */
export function choiceSetting<const Value extends string>(
  key: string,
  about: string,
  values: readonly [Value, ...Value[]],
): Setting & { of(state: HasSettings): Value } {
  return {
    key,
    about,
    values,
    read: (typed) => pick(typed, values, { noun: `value of ${key}`, names: (value) => value }),
    of: (state) => values.find((value) => value === state.settings[key]) ?? values[0],
  };
}

/** The settings that every game has. */
export const tableSettings: readonly Setting[] = [reminderSetting];
