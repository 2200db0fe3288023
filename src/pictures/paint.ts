import type { Picture } from '../core/picture.ts';
import { paintChart } from './chart.ts';
import { toPng } from './sheet.ts';
import { paintShip } from './ship.ts';

/** Blocks while it draws, so only the painter's process calls it. */
export function paint(picture: Picture): Buffer {
  return toPng((sheet) => (picture.kind === 'chart' ? paintChart(sheet, picture) : paintShip(sheet, picture)));
}
