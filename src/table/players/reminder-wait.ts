import { fold } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { count, shortened } from '../../core/words.ts';
import type { Setting } from '../settings.ts';

const MINUTE_MS = 60_000;
const HOUR = 60;
const DAY = 24 * HOUR;
const LONGEST = 30 * DAY;
const OFF = 'off';

const UNITS: readonly [RegExp, number][] = [
  [/^m(in(ute)?s?)?$/, 1],
  [/^h((ou)?rs?)?$/, HOUR],
  [/^d(ays?)?$/, DAY],
  [/^w(ks?|eeks?)?$/, 7 * DAY],
];
const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
const PHRASES: Readonly<Record<string, string>> = { on: '1d', yes: '1d', hourly: '1h', daily: '1d', weekly: '1w' };
const PART = /(\d+(?:\.\d+)?) ?([a-z]+)/g;

function inDigits(text: string): string {
  return (Object.hasOwn(PHRASES, text) ? (PHRASES[text] ?? '') : text)
    .replace(/^(after|every) /, '')
    .replace(/\bhalf an?\b/g, '0.5')
    .replace(/\ban?\b/g, '1')
    .replace(/\b[a-z]+\b/g, (word) => (NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word) + 1}` : word))
    .replace(/(?<=\d),(?=\d\d?(?!\d))/g, '.');
}

/** Reads `24h`, `2 days` or `1 day, 12 hours` as minutes. NaN unless all of the text is such a time. */
function minutesIn(typed: string): number {
  const text = inDigits(fold(typed));
  const parts = [...text.matchAll(PART)];
  if (parts.length === 0 || !/^(?:[ ,.]|and)*$/.test(text.replace(PART, '')) || /(?<![a-z\d])\.\d/.test(text)) {
    return Number.NaN;
  }
  const inUnit = (unit: string): number => UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? Number.NaN;
  return Math.round(parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * inUnit(unit), 0));
}

function inWords(minutes: number): string {
  if (minutes % DAY === 0 && minutes > DAY) return count(minutes / DAY, 'day');
  return minutes % HOUR === 0 ? count(minutes / HOUR, 'hour') : count(minutes, 'minute');
}

export const reminderSetting: Setting = {
  key: 'reminders',
  about: 'How long play waits for someone before they get one reminder, such as 24h, 2 days or 90 minutes',
  values: [OFF, '12 hours', '24 hours', '2 days', '3 days', '7 days'],
  read(typed) {
    if ([OFF, 'no', 'none', 'never', 'false', '0'].includes(fold(typed))) return OFF;
    const minutes = minutesIn(typed);
    if (Number.isNaN(minutes)) {
      refuse(
        `"${shortened(typed, 40)}" is not a wait. Give a number and a unit, as in 24h, 2 days or 90 minutes, or off.`,
      );
    }
    if (minutes < 1 || minutes > LONGEST) refuse(`The wait must be from 1 minute to ${inWords(LONGEST)}, or off.`);
    return inWords(minutes);
  },
};

/** In milliseconds; undefined while reminders are off. */
export function reminderWait({ settings }: { settings: Record<string, string> }): number | undefined {
  const value = settings[reminderSetting.key] ?? OFF;
  return value === OFF ? undefined : minutesIn(value) * MINUTE_MS || undefined;
}
