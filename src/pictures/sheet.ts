import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { familiesFor } from './fonts.ts';

/** Pictures bring their own dark ground, so they look the same in Discord's light and dark themes. */
export const COLOURS = {
  ground: '#161c28',
  panel: '#263044',
  line: '#5d6d8c',
  ink: '#f3f6fb',
  faint: '#b4c0d4',
  bar: '#6f8fc4',
  good: '#5fd9ad',
  warning: '#ffc857',
  harm: '#ff8a7a',
} as const;

/** A phone shows about 300 points of this, so text stays at 26 pixels or more. */
export const WIDTH = 800;
export const MARGIN = 32;
export const INNER = WIDTH - 2 * MARGIN;

export interface Type {
  size: number;
  colour?: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const words = new Intl.Segmenter('en', { granularity: 'word' });
const split = (by: Intl.Segmenter, text: string): string[] => Array.from(by.segment(text), (part) => part.segment);
const NO_FONT_HAS_THIS = '\u{10fffd}';
const LONGEST_TEXT = 400;

/** Something to draw on, with text that always fits its place. */
export class Sheet {
  constructor(readonly pen: SKRSContext2D) {}

  private use(text: string, { size, bold, colour = COLOURS.ink, align = 'left' }: Type): void {
    this.pen.font = `${bold ? 700 : 400} ${size}px ${familiesFor(text)}`;
    this.pen.fillStyle = colour;
    this.pen.textAlign = align;
    this.pen.textBaseline = 'middle';
  }

  private outline(character: string): string {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = this.pen.measureText(character);
    return [width, actualBoundingBoxAscent, actualBoundingBoxRight].join();
  }

  /** Leaves out what no font has, which would draw as empty boxes, and stacks of accents that would spill. */
  private drawable(text: string, type: Type): string {
    const tidy = text
      .slice(0, LONGEST_TEXT)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/(\p{M}{3})\p{M}+/gu, '$1');
    this.use(tidy, type);
    const box = this.outline(NO_FONT_HAS_THIS);
    const shown = tidy.replace(/[^ -~\p{Cf}]\p{M}*/gu, (letter) =>
      this.outline([...letter][0] as string) === box ? '\0' : letter,
    );
    if (!shown.includes('\0')) return shown;
    return /[\p{L}\p{N}]/u.test(shown) ? shown.replace(/\0(?: ?\0)*/g, '…') : '(see message)';
  }

  width(text: string, type: Type): number {
    this.use(text, type);
    return this.pen.measureText(text).width;
  }

  /** Breaks text into at most `most` lines, between words where it can, and ends the last with … if need be. */
  lines(text: string, type: Type, width: number, most: number = 1): string[] {
    const fits = (line: string): boolean => this.pen.measureText(line.trimEnd()).width <= width;
    const pieces = split(words, this.drawable(text, type)).flatMap((word) =>
      fits(word) ? word : split(graphemes, word),
    );
    const lines = [''];
    for (const piece of pieces) {
      const line = lines.pop() as string;
      if (line === '' || fits(line + piece)) {
        lines.push(line + piece);
      } else if (lines.length + 1 < most) {
        lines.push(line.trimEnd(), piece.trimStart());
      } else {
        const letters = split(graphemes, line + piece);
        while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop();
        return [...lines, `${letters.join('').trimEnd()}…`];
      }
    }
    return lines;
  }

  /** Writes from `top` down, and gives the height that the text took. */
  write(text: string, x: number, top: number, type: Type, width: number = INNER, most: number = 1): number {
    const lines = this.lines(text, type, width, most);
    const height = Math.round(type.size * 1.35);
    for (const [index, line] of lines.entries()) this.pen.fillText(line, x, top + height * (index + 0.5));
    return lines.length * height;
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius: number = 5): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  /** A circle, or the part of one between two fractions of a turn from the top. */
  disc(x: number, y: number, radius: number, colour: string, from: number = 0, to: number = 1): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.moveTo(x, y);
    this.pen.arc(x, y, radius, (from - 0.25) * 2 * Math.PI, (to - 0.25) * 2 * Math.PI);
    this.pen.fill();
  }
}

/** `layOut` gives the height that it used. It runs twice: once to find that height, and once to draw. */
export function toPng(layOut: (sheet: Sheet) => number): Buffer {
  const height = Math.ceil(layOut(new Sheet(createCanvas(1, 1).getContext('2d')))) + MARGIN;
  const canvas = createCanvas(WIDTH, height);
  const sheet = new Sheet(canvas.getContext('2d'));
  sheet.box(0, 0, WIDTH, height, COLOURS.ground, 0);
  layOut(sheet);
  return canvas.encodeSync('png');
}
