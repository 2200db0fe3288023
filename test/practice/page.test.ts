import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSER, launchBrowser } from './browser.ts';
import { servePractice } from './serve.ts';

describe.skipIf(!BROWSER && process.env.CI !== 'true')('the practice table in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** The test fails if the page raises an error, or asks anything of another address. */
  async function openPage(width = 1100) {
    const { url } = await servePractice();
    const page = await browser.newPage({ viewport: { width, height: 740 } });
    const trouble: string[] = [];
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => trouble.push(String(error)));
    page.on('console', (line) => line.type() === 'error' && trouble.push(line.text()));
    page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    const box = page.getByRole('combobox', { name: 'Command' });
    const post = (text: string | RegExp) => page.locator('discord-message', { hasText: text }).last();
    return {
      page,
      box,
      post,
      sit: (name: string) => page.getByRole('link', { name, exact: true }).click(),
      async send(line: string) {
        await box.fill(line);
        await Promise.all([
          page.waitForResponse((response) => response.request().postData()?.includes('"run"')),
          box.press('Enter'),
        ]);
      },
      async seatCrew() {
        await page.getByRole('button', { name: /^SUBLIGHT/ }).click();
        await post('round 1').waitFor();
      },
    };
  }

  test.each([375, 1100])('one press leads to a fight, at %i pixels wide', async (width) => {
    const { page, post, sit, seatCrew } = await openPage(width);
    await seatCrew();
    await post('round 1').getByRole('button', { name: 'Attack Reaver' }).click();
    await post('Mal · Fight vs Reaver').waitFor();
    await sit('GM');
    await page.reload();
    expect(await post('Mal · Fight vs Reaver').innerText()).toMatch(/🎲 \d \d \d/);
    expect(await page.locator('#seats [aria-current]').innerText()).toBe('GM');
    const picture = page.getByRole('img', { name: /Serenity/ }).first();
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(0);
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });

  test('the picker leads from a few letters to a roll', async () => {
    const { page, box, post, seatCrew } = await openPage();
    await seatCrew();
    await box.pressSequentially('/rol');
    await box.press('Tab');
    await box.pressSequentially('dr');
    await page.getByRole('option', { name: 'Drive · 1d6' }).click();
    await page.getByRole('button', { name: 'secret', exact: true }).click();
    await box.press('ArrowUp');
    await box.press('Enter');
    expect(await box.inputValue()).toBe('/roll what:Drive · 1d6 secret:False ');
    await box.press('Enter');
    expect(await post('Mal · Drive').innerText()).toMatch(/🎲 \d\n/);
  });

  test('what cannot be sent stays in the box, with the reason', async () => {
    const { page, box, send } = await openPage();
    await send('/roll what:d6 modifier:lots');
    expect(await page.getByRole('alert').innerText()).toContain('"modifier" takes a number');
    expect(await box.inputValue()).toBe('/roll what:d6 modifier:lots');
  });

  test('a private reply is for its seat, in its channel, until dismissed', async () => {
    const { page, post, sit, send } = await openPage();
    const refusal = post('no campaign');
    await send('/party');
    await refusal.getByText('Only you can see this').waitFor();
    for (const [away, back] of [
      ['Ann', 'GM'],
      ['# sublight', '# general'],
    ]) {
      await sit(away);
      await refusal.waitFor({ state: 'detached' });
      await sit(back);
      await refusal.waitFor();
    }
    await page.getByText('Dismiss message').click();
    await expect.poll(() => refusal.count()).toBe(0);
  });

  test('a form and a menu reach the bot, and typed markup stays text', async () => {
    const { page, post, send, seatCrew } = await openPage();
    const name = '<img src=x onerror=alert(1)> **b';
    await send('/campaign start game:sublight');
    await post('begins').getByRole('button', { name: 'Make a character' }).click();
    await page.getByRole('dialog').getByRole('textbox').first().fill(name);
    await page.getByRole('button', { name: 'Submit' }).click();
    expect(await post('Making').locator('h3').innerText()).toBe(`Making ${name}`);
    expect(await page.locator('img[src=x]').count()).toBe(0);

    await seatCrew();
    await page.getByRole('combobox', { name: 'Take a station' }).selectOption({ label: 'Helm · Drive' });
    await post(/Helm \(Drive\): Mal|Mal takes/).waitFor();
  });

  test('a campaign is downloaded from one channel and uploaded to another', async () => {
    const { page, box, post, sit, send, seatCrew } = await openPage();
    await seatCrew();
    await sit('GM');
    await send('/campaign export');
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a.file').click()]);
    const file = {
      name: download.suggestedFilename(),
      mimeType: 'text/plain',
      buffer: readFileSync(await download.path()),
    };
    expect(file.name).toMatch(/\.json$/);

    await sit('# general');
    await box.fill('/campaign import name:Copy file:');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose a file').click()]);
    await chooser.setFiles(file);
    await expect.poll(() => box.inputValue()).toContain(file.name);
    await box.press('Enter');
    expect(await post('Copy is imported').innerText()).toContain('1 ship');
  });
});
