const STAND_INS: Record<string, string> = {
  '-': '−–—―‐‑‒﹣➖ー',
  '+': '➕﹢',
  '*': '×✕✖⨯∗⋅',
  '/': '÷➗∕⁄',
  ';': '؛',
  ',': '،、',
  '!': '❗',
  // What Cyrillic keyboards write in 2d6 and 6x.
  d: 'дДкК',
  x: 'хХ',
};
const PLAIN_FORMS = new Map(
  Object.entries(STAND_INS).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain] as const)),
);
/** Arabic, Persian, Devanagari, Bengali and Thai digits run up from these. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const NEEDS_FOLDING = /[^ -@[-_a-~]/;
const EACH_TO_FOLD = new RegExp(NEEDS_FOLDING, 'g');
const UNUSUAL = /[^ -_a-~]/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

function plainForm(character: string): string {
  if (character >= 'A' && character <= 'Z') return character.toLowerCase();
  const point = character.charCodeAt(0);
  const zero = ZEROS.find((start) => point >= start && point < start + 10);
  if (zero) return String(point - zero);
  // Only full-width forms are normalised: doing the same to a superscript would turn d6² into d62.
  if (point > 0xff00 && point < 0xff5f) return character.normalize('NFKC').toLowerCase();
  if (/[\s`]|\u200c|\u200d|\ufe0f/.test(character)) return ' ';
  return PLAIN_FORMS.get(character) ?? character;
}

/** The text as typed and in plain lower-case characters. The two line up, so a label can be cut from the first. */
export function foldKeys(text: string): { typed: string; plain: string } {
  if (!NEEDS_FOLDING.test(text)) return { typed: text, plain: text };
  if (!UNUSUAL.test(text)) return { typed: text, plain: text.toLowerCase() };
  const typed = text.replace(INVISIBLE, '').replace(/^\s*`+([^`]*)`+/, '$1');
  return { typed, plain: typed.replace(EACH_TO_FOLD, plainForm) };
}
