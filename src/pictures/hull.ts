import { Path2D } from '@napi-rs/canvas';
import type { ShipCard } from '../core/picture.ts';
import { COLOURS, type Sheet } from './sheet.ts';

type Section = ShipCard['damage'][number]['section'];

export const HULL_HEIGHT = 220;

/** Seen from above, flying to the right. `spots` are where the marks of damage go. */
const SECTIONS: Record<Section, { shape: string; spots: [number, number][] }> = {
  wings: {
    shape: 'M84 68 L62 4 L128 4 L206 68 Z M84 152 L62 216 L128 216 L206 152 Z',
    spots: [
      [104, 34],
      [104, 186],
      [146, 46],
      [146, 174],
    ],
  },
  stern: {
    shape: 'M4 62 L40 62 L50 68 L92 68 L92 152 L50 152 L40 158 L4 158 L4 126 L20 120 L20 100 L4 94 Z',
    spots: [
      [62, 90],
      [62, 130],
    ],
  },
  midships: {
    shape: 'M92 68 L216 68 L216 152 L92 152 Z',
    spots: [
      [154, 110],
      [114, 110],
      [194, 110],
    ],
  },
  bow: {
    shape: 'M216 68 Q286 72 328 110 Q286 148 216 152 Z',
    spots: [
      [240, 110],
      [280, 110],
    ],
  },
};

/** Seen from the side: the hull, three sails, then the masts. */
const SAILING_SHIP = `M14 158 L70 158 L78 168 L262 168 L314 154 Q292 206 252 216 L56 216 Q24 196 14 158 Z
  M104 40 L104 148 L30 144 Q48 78 104 40 Z M196 14 L196 154 L124 154 Q134 70 196 14 Z
  M214 22 Q282 76 306 142 L214 154 Q232 90 214 22 Z M112 28 L112 168 M204 2 L204 168`;

export function paintSailingShip({ pen }: Sheet, x: number, y: number): void {
  const path = new Path2D(SAILING_SHIP);
  pen.save();
  pen.translate(x, y);
  Object.assign(pen, { lineWidth: 3, lineJoin: 'round', fillStyle: COLOURS.panel, strokeStyle: COLOURS.bar });
  pen.fill(path);
  pen.stroke(path);
  pen.restore();
}

export function paintMark(sheet: Sheet, x: number, y: number, text: string): void {
  sheet.disc(x, y, 19, COLOURS.harm);
  sheet.write(text, x, y - 16, {
    size: text.length > 1 ? 22 : 26,
    bold: true,
    colour: COLOURS.ground,
    align: 'center',
  });
}

/** Marks carry the numbers of the damage list. A section with more damage than room ends in a plus. */
export function paintHull(sheet: Sheet, damage: ShipCard['damage'], x: number, y: number): void {
  const { pen } = sheet;
  pen.save();
  pen.translate(x, y);
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  for (const [section, { shape, spots }] of Object.entries(SECTIONS)) {
    const numbers = damage.flatMap((harm, index) => (harm.section === section ? String(index + 1) : []));
    const path = new Path2D(shape);
    pen.fillStyle = numbers.length > 0 ? '#5a2f36' : COLOURS.panel;
    pen.strokeStyle = numbers.length > 0 ? COLOURS.harm : COLOURS.bar;
    pen.fill(path);
    pen.stroke(path);
    spots.slice(0, numbers.length).forEach(([across, down], index) => {
      const overflows = index === spots.length - 1 && numbers.length > spots.length;
      paintMark(sheet, across, down, overflows ? '+' : (numbers[index] as string));
    });
  }
  pen.restore();
}
