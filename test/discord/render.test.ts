import { expect, test } from 'vitest';
import { Catalog } from '../../src/campaigns/catalog.ts';
import { publicCommands } from '../../src/campaigns/interface.ts';
import { integer, text } from '../../src/core/options.ts';
import { decodePress, encodePress } from '../../src/discord/custom-id.ts';
import { render } from '../../src/discord/render.ts';
import { sublight } from '../../src/games/sublight/index.ts';
import { command } from '../../src/games/sublight/state.ts';
import { plainText } from '../support/markdown.ts';

test('text that grows past a message when escaped is split, with nothing lost', () => {
  const line = '*🎲_'.repeat(1500);
  const pages = render({ lines: [line] }, 'campaign').map(({ embeds }) => embeds[0]?.description ?? '');
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(4096);
  expect(pages.map((page) => plainText(page, () => undefined)).join('')).toBe(line);
});

test('a menu of 200 choices keeps them all, five menus to a message', () => {
  const choices = Array.from({ length: 200 }, (_, index) => ({ label: `Choice ${index}`, value: String(index) }));
  const messages = render(
    { lines: ['Pick'], rows: [{ path: 'pick', fills: 'what', placeholder: 'Pick', choices }] },
    'campaign',
  );
  expect(messages.map(({ components }) => components.length)).toEqual([5, 3]);
  expect(JSON.stringify(messages).match(/Choice \d+/g)).toHaveLength(200);
});

test('a press comes back as it went', () => {
  const id = encodePress({ path: 'ship add', args: { what: 'a=b', level: 0, hidden: false } }, 'campaign', {
    fills: 'ship',
  });
  expect(decodePress(id)).toEqual({
    campaignId: 'campaign',
    path: 'ship add',
    typed: { what: 'a=b', level: '0' },
    fills: 'ship',
  });
  expect(() => decodePress(id.replace('1', '2'))).toThrow('does not know that button');
});

test('two games cannot give one option two types', () => {
  const games = [text('Text'), integer('Number', 0, 1)].map((size, index) => ({
    ...sublight,
    id: `game ${index}`,
    commands: [command({ path: 'grow', about: 'Grow', options: { size }, run: () => ({}) })],
  }));
  expect(() => publicCommands(new Catalog(games, []))).toThrow('/grow size is declared both as text and as integer');
});
