import type { Gauge, ShipCard } from '../core/picture.ts';
import { HULL_HEIGHT, paintHull, paintMark, paintSailingShip } from './hull.ts';
import { COLOURS, INNER, MARGIN, type Sheet, WIDTH } from './sheet.ts';

const BODY = { size: 28 } as const;
const QUIET = { size: 26, colour: COLOURS.faint } as const;
const GUTTER = 28;
const COLUMN = (INNER - GUTTER) / 2;
const MOST_ENTRIES = 8;
const MOST_SEGMENTS = 16;

/** Draws one entry from its top left corner, and gives its height. */
type Painter<Entry> = (sheet: Sheet, entry: Entry, x: number, y: number, width: number, index: number) => number;

const filled = ({ current, most }: Gauge): number => (most > 0 ? Math.min(Math.max(current / most, 0), 1) : 0);

function paintGauge(sheet: Sheet, gauge: Gauge, x: number, y: number, width: number): number {
  const figure = { ...BODY, bold: true, align: 'right' } as const;
  const reading = `${gauge.current}/${gauge.most}`;
  sheet.write(reading, x + width, y, figure, width);
  const top = y + sheet.write(gauge.label, x, y, BODY, width - sheet.width(reading, figure) - 12) + 2;
  sheet.box(x, top, width, 18, COLOURS.panel);
  sheet.box(x, top, width * filled(gauge), 18, COLOURS.bar);
  for (let notch = 1; notch < gauge.most && gauge.most <= MOST_SEGMENTS; notch++) {
    sheet.box(x + (width * notch) / gauge.most - 2, top, 4, 18, COLOURS.ground, 0);
  }
  return top + 24 - y;
}

function paintClock(sheet: Sheet, clock: Gauge, x: number, y: number, width: number): number {
  const [across, down, radius] = [x + 32, y + 38, 32];
  sheet.disc(across, down, radius, COLOURS.line);
  sheet.disc(across, down, radius, COLOURS.warning, 0, filled(clock));
  for (let segment = 0; segment < clock.most && clock.most <= MOST_SEGMENTS; segment++) {
    sheet.disc(across, down, radius + 1, COLOURS.ground, segment / clock.most - 0.01, segment / clock.most + 0.01);
  }
  const height = sheet.write(clock.label, x + 78, y, BODY, width - 78, 2);
  return height + sheet.write(`${clock.current}/${clock.most}`, x + 78, y + height, QUIET, width - 78);
}

const paintStation: Painter<ShipCard['stations'][number]> = (sheet, { post, crew }, x, y, width) => {
  const height = sheet.write(post, x, y, QUIET, width);
  const type = crew === null ? { ...BODY, colour: COLOURS.warning } : { ...BODY, bold: true };
  return height + sheet.write(crew ?? 'Empty', x, y + height, type, width, 2);
};

const paintHarm: Painter<ShipCard['damage'][number]> = (sheet, { label, place }, x, y, width, index) => {
  paintMark(sheet, x + 19, y + 19, String(index + 1));
  const height = sheet.write(label, x + 50, y, BODY, width - 50, 2);
  return place ? height + sheet.write(place, x + 50, y + height, QUIET, width - 50) : height;
};

const paintName: Painter<string> = (sheet, name, x, y, width) => {
  sheet.disc(x + 6, y + 18, 5, COLOURS.bar);
  return sheet.write(name, x + 24, y, BODY, width - 24, 2);
};

const paintRest = (sheet: Sheet, left: number, x: number, y: number): number =>
  left > 0 ? sheet.write(`and ${left} more in the message`, x, y, QUIET, WIDTH - MARGIN - x) : 0;

/** A heading and its entries in two columns. Gives the new bottom of the card. */
function paintList<Entry>(sheet: Sheet, top: number, heading: string, entries: Entry[], paint: Painter<Entry>): number {
  if (entries.length === 0) return top;
  const type = { size: 26, bold: true, colour: COLOURS.good };
  const rule = MARGIN + sheet.width(heading, type) + 16;
  sheet.box(rule, top + 32, WIDTH - MARGIN - rule, 2, COLOURS.panel, 0);
  let y = top + 16 + sheet.write(heading, MARGIN, top + 16, type) + 4;
  for (let index = 0; index < Math.min(entries.length, MOST_ENTRIES); index += 2) {
    const width = index + 1 < entries.length ? COLUMN : INNER;
    const heights = entries
      .slice(index, index + 2)
      .map((entry, side) => paint(sheet, entry, MARGIN + side * (COLUMN + GUTTER), y, width, index + side));
    y += Math.max(...heights) + 6;
  }
  return y + paintRest(sheet, entries.length - MOST_ENTRIES, MARGIN, y);
}

export function paintShip(sheet: Sheet, ship: ShipCard): number {
  let top = MARGIN - 6;
  top += sheet.write(ship.name, MARGIN, top, { size: 46, bold: true }, INNER, 2);
  if (ship.subtitle) top += sheet.write(ship.subtitle, MARGIN, top, QUIET, INNER, 2);
  top += 20;
  if (ship.sails) paintSailingShip(sheet, MARGIN, top);
  else paintHull(sheet, ship.damage, MARGIN, top);
  const left = MARGIN + COLUMN + GUTTER;
  let y = top + Math.max(0, (HULL_HEIGHT - 64 * ship.gauges.length) / 2);
  for (const gauge of ship.gauges.slice(0, MOST_ENTRIES)) y += paintGauge(sheet, gauge, left, y, COLUMN);
  y = Math.max(y + paintRest(sheet, ship.gauges.length - MOST_ENTRIES, left, y), top + HULL_HEIGHT);
  y = paintList(sheet, y, 'DAMAGE', ship.damage, paintHarm);
  y = paintList(sheet, y, ship.headings?.stations.toUpperCase() ?? 'STATIONS', ship.stations, paintStation);
  y = paintList(sheet, y, 'WEAPONS', ship.weapons, paintName);
  y = paintList(sheet, y, ship.headings?.fittings.toUpperCase() ?? 'FITTINGS', ship.fittings, paintName);
  return paintList(sheet, y, 'CLOCKS', ship.clocks, paintClock);
}
