import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);

/** DejaVu has Latin, Greek, Cyrillic, Arabic and Hebrew. These add more, and installed fonts are tried last. */
const NOTO_FAMILIES = ['sans-devanagari', 'sans-thai', 'emoji', 'sans-jp', 'sans-sc', 'sans-kr'];
const LATIN_GREEK_OR_CYRILLIC = /[\u0020-\u052f\u2010-\u2027]/g;

/** Noto's families come in small slices, so a name loads only the few that it needs. */
interface Slice {
  name: string;
  file: string;
  covers: RegExp;
}

function slicesOf(family: string): Slice[] {
  const folder = `@fontsource-variable/noto-${family}`;
  return Object.entries<string>(require(`${folder}/unicode.json`)).map(([subset, ranges]) => {
    const name = `noto-${family}-${subset.replace(/[[\]]/g, '')}`;
    const characters = ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}');
    return { name, file: `${folder}/files/${name}-wght-normal.woff2`, covers: new RegExp(`[${characters}]`, 'u') };
  });
}

let slices: Slice[] | undefined;
const registered = new Set<string>();

function register({ name, file }: Slice): string {
  if (!registered.has(name)) GlobalFonts.registerFromPath(require.resolve(file), name);
  registered.add(name);
  return name;
}

for (const [file, weight] of Object.entries({ DejaVuSans: '400', 'DejaVuSans-Bold': '700' })) {
  GlobalFonts.registerFromPath(require.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`), 'Card', { weight });
}

/** A CSS font list that can draw this text. */
export function familiesFor(text: string): string {
  const others = text.replace(LATIN_GREEK_OR_CYRILLIC, '');
  if (others === '') return 'Card';
  slices ??= NOTO_FAMILIES.flatMap(slicesOf);
  return ['Card', ...slices.filter((slice) => slice.covers.test(others)).map(register)].join(', ');
}
