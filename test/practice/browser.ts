import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const BROWSER =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchBrowser() {
  if (!BROWSER) throw new Error('No Chromium is on PATH. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath: BROWSER, args: ['--disable-gpu', '--disable-quic'] });
}
