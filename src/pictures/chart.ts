import type { Chart } from '../core/picture.ts';
import { capitalised, percent } from '../core/words.ts';
import { COLOURS, INNER, MARGIN, type Sheet, WIDTH } from './sheet.ts';

const LABEL = { size: 26, colour: COLOURS.faint, align: 'center' } as const;

const PLOT_HEIGHT = 270;
const MOST_ROWS = 8;

const tallest = (chart: Chart): number => Math.max(...chart.bars.map((bar) => bar.chance), Number.MIN_VALUE);

/** Where some bars pass, the others are hollow, so that colour is not the only sign. */
function paintBar(
  sheet: Sheet,
  chart: Chart,
  marked: boolean | undefined,
  ...place: [number, number, number, number]
): void {
  const [x, y, width, height] = place;
  sheet.box(x, y, width, height, marked ? COLOURS.good : COLOURS.bar);
  const hollow = !marked && chart.bars.some((bar) => bar.marked);
  if (hollow && width > 6 && height > 6) sheet.box(x + 3, y + 3, width - 6, height - 6, COLOURS.panel, 3);
}

/** A few bars lie flat, which leaves room for labels in words. */
function paintRows(sheet: Sheet, chart: Chart, top: number): number {
  const label = { size: 30, align: 'right' } as const;
  const labelWidth = Math.min(300, Math.max(...chart.bars.map((bar) => sheet.width(bar.label, label))) + 2);
  const left = MARGIN + labelWidth + 18;
  const room = WIDTH - MARGIN - left - 125;
  let y = top + sheet.write(capitalised(chart.axis), MARGIN, top, { ...LABEL, align: 'left' }) + 8;
  for (const bar of chart.bars) {
    const height = sheet.write(bar.label, MARGIN + labelWidth, y, label, labelWidth, 2);
    const middle = y + height / 2;
    const length = bar.chance > 0 ? Math.max(3, (room * bar.chance) / tallest(chart)) : 0;
    paintBar(sheet, chart, bar.marked, left, middle - 19, length, 38);
    sheet.write(percent(bar.chance), left + length + 12, middle - 20, { size: 30, bold: true });
    y += height + 12;
  }
  return y - 12;
}

function paintScale(sheet: Sheet, peak: number, base: number, left: number): void {
  const step = [0.01, 0.02, 0.05, 0.1, 0.25].find((size) => size * 4 >= peak) ?? 0.25;
  for (let mark = 1; mark * step <= peak + 1e-9; mark++) {
    const y = base - (PLOT_HEIGHT * mark * step) / peak;
    sheet.box(left, y - 1, WIDTH - MARGIN - left, 2, COLOURS.panel, 0);
    sheet.write(percent(mark * step), left - 10, y - 17, { ...LABEL, align: 'right' });
  }
}

/** Each column carries its figure where there is room; otherwise a scale stands at the side. */
function paintColumns(sheet: Sheet, chart: Chart, top: number): number {
  const { bars } = chart;
  const hasFigures = bars.every((bar) => sheet.width(percent(bar.chance), LABEL) < INNER / bars.length - 2);
  const left = hasFigures ? MARGIN : MARGIN + 80;
  const pitch = (WIDTH - MARGIN - left) / bars.length;
  const base = top + (hasFigures ? 40 : 16) + PLOT_HEIGHT;
  if (!hasFigures) paintScale(sheet, tallest(chart), base, left);
  const widest = Math.min(220, Math.max(...bars.map((bar) => sheet.width(bar.label, LABEL))) + 1);
  const every = Math.ceil((widest + 16) / pitch);
  // The first bar to pass is the one that readers look for, so it always has a label.
  const anchor = Math.max(
    0,
    bars.findIndex((bar) => bar.marked),
  );
  bars.forEach((bar, index) => {
    const middle = left + pitch * (index + 0.5);
    const height = bar.chance > 0 ? Math.max(3, (PLOT_HEIGHT * bar.chance) / tallest(chart)) : 0;
    paintBar(sheet, chart, bar.marked, middle - pitch * 0.42, base - height, pitch * 0.84, height);
    if (hasFigures) sheet.write(percent(bar.chance), middle, base - height - 38, { ...LABEL, colour: COLOURS.ink });
    if ((index - anchor) % every !== 0 || middle + Math.min(widest, sheet.width(bar.label, LABEL)) / 2 > WIDTH - 4)
      return;
    sheet.box(middle - 1, base + 4, 2, 8, COLOURS.faint, 0);
    sheet.write(bar.label, middle, base + 12, { ...LABEL, colour: COLOURS.ink }, widest);
  });
  sheet.box(left, base + 2, WIDTH - MARGIN - left, 2, COLOURS.line, 0);
  return base + 50 + sheet.write(capitalised(chart.axis), (left + WIDTH - MARGIN) / 2, base + 50, LABEL, 600);
}

export function paintChart(sheet: Sheet, chart: Chart): number {
  const top = MARGIN + sheet.write(chart.title, MARGIN, MARGIN - 6, { size: 38, bold: true }, INNER, 2);
  if (chart.bars.length === 0) return top;
  const bottom = (chart.bars.length <= MOST_ROWS ? paintRows : paintColumns)(sheet, chart, top);
  if (!chart.bars.some((bar) => bar.marked)) return bottom;
  sheet.box(MARGIN, bottom + 21, 26, 26, COLOURS.good);
  return bottom + 16 + sheet.write('Solid bars succeed', MARGIN + 38, bottom + 16, { ...LABEL, align: 'left' });
}
