import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Picture } from '../../src/core/picture.ts';
import { draw } from '../../src/pictures/draw.ts';
import { COLOURS, Sheet, WIDTH } from '../../src/pictures/sheet.ts';
import { CROWDED, chartOf, NAMES, SHIP } from './samples.ts';

const sheet = new Sheet(createCanvas(1, 1).getContext('2d'));
const TYPE = { size: 28 };

/** The colours found in a part of the picture. */
async function coloursIn(png: Buffer, left: number, width: number) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const bytes = Buffer.from(pen.getImageData(left, 0, width, image.height).data);
  const colours = new Set<number>();
  for (let at = 0; at < bytes.length; at += 4) colours.add(bytes.readUInt32BE(at));
  return [...colours].map((colour) => `#${colour.toString(16).padStart(8, '0')}`);
}

test.each<[string, Picture, string]>([
  ['a few bars', chartOf('5d6>=4'), COLOURS.good],
  ['many bars', chartOf('100d100'), COLOURS.bar],
  ['wide labels', chartOf('1d20*1000000000-9*1000000000'), COLOURS.bar],
  ['a ship', SHIP, COLOURS.harm],
  ['a crowded ship', CROWDED, COLOURS.warning],
])('%s: drawn on its own opaque ground, with nothing over the edges', async (_, picture, colour) => {
  const { png, alt } = await draw(picture);
  expect(await coloursIn(png, 0, WIDTH)).toContain(`${colour}ff`);
  for (const edge of [0, WIDTH - 3]) expect(await coloursIn(png, edge, 3)).toEqual([`${COLOURS.ground}ff`]);
  expect(alt.length).toBeLessThanOrEqual(1024);
});

test('alt text gives the facts', async () => {
  expect((await draw(chartOf('1d2>=2'))).alt).toBe(
    'Bar chart of 1d2>=2. Chances by total: 1 is 50.0%, 2 is 50.0% (succeeds).',
  );
  const { alt } = await draw(SHIP);
  for (const fact of [
    'Kestrel',
    'Hull 34/50',
    'Coolant leak (Engines)',
    'Gunner empty',
    'Railgun',
    'Patrol arrives 4/6',
  ]) {
    expect(alt).toContain(fact);
  }
});

test('names in many scripts have their letters, and letters that no font has never draw as boxes', () => {
  expect(NAMES.flatMap((name) => sheet.lines(name, TYPE, WIDTH))).toEqual(NAMES);
  expect(sheet.lines('Mal \u{10fff0}\u{10fff1}', TYPE, WIDTH)).toEqual(['Mal …']);
  expect(sheet.lines('\u{10fff0}', TYPE, WIDTH)).toEqual(['(see message)']);
});

test('any text fits its place', () => {
  const texts = fc
    .array(fc.oneof(fc.constantFrom(' ', 'WWWWWWWW', ...NAMES), fc.string()))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const lines = sheet.lines(text, TYPE, 200, 2);
      expect(lines.length).toBeLessThanOrEqual(2);
      for (const line of lines) expect(sheet.width(line.trimEnd(), TYPE)).toBeLessThanOrEqual(201);
    }),
    { seed: 8 },
  );
});

test('a picture that fails does not stop the next', async () => {
  await expect(draw({ ...SHIP, gauges: null } as unknown as Picture)).rejects.toThrow(TypeError);
  expect((await draw({ ...SHIP, name: 'Next' })).png.subarray(1, 4).toString()).toBe('PNG');
});

test('a picture is drawn once, and a flood is turned away', async () => {
  const twice = await Promise.all([draw({ ...SHIP, name: 'Twice' }), draw({ ...SHIP, name: 'Twice' })]);
  expect(twice[0].png).toBe(twice[1].png);
  const flood = await Promise.allSettled(Array.from({ length: 40 }, (_, index) => draw(chartOf(`1d2+${index}`))));
  expect(flood.filter(({ status }) => status === 'fulfilled')).toHaveLength(32);
});
