import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_FILE, reference } from '../scripts/reference.ts';

test('docs/commands.md is current; `npm run reference` rewrites it', () => {
  expect(readFileSync(REFERENCE_FILE, 'utf8').replaceAll('\r\n', '\n')).toBe(reference());
});
