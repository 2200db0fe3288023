import { z } from 'zod';
import type { Gauge } from '../../core/picture.ts';
import { type Sheets, scan } from '../../core/sheets.ts';
import { track } from '../../core/words.ts';

export const MOST_SEGMENTS = 24;

export const clockSchema = z
  .object({
    id: z.string(),
    owner: z.string(),
    secret: z.boolean(),
    name: z.string(),
    segments: z.int().min(1).max(MOST_SEGMENTS),
    filled: z.int().nonnegative(),
  })
  .refine(({ filled, segments }) => filled <= segments, 'A clock cannot be more than full');

export type Clock = z.infer<typeof clockSchema>;

export const openClocks = (state: { clocks: Sheets<Clock> }): Readonly<Clock>[] =>
  scan(state.clocks).filter(({ secret }) => !secret);

export const clockLine = ({ name, filled, segments }: Readonly<Clock>): string =>
  `${track(name, filled, segments)} ${'●'.repeat(filled)}${'○'.repeat(segments - filled)}`;

export const clockGauge = ({ name, filled, segments }: Readonly<Clock>): Gauge => ({
  label: name,
  current: filled,
  most: segments,
});
