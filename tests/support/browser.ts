import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

const ORIGIN = 'http://localhost';

function findChromium() {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to the path of a Chrome or Chromium.');
  return found;
}

/** Opens a file in headless Chromium, with `folder` as the site. Every request is answered from that folder. */
export async function openPage(folder: string, file = 'index.html') {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(folder, decodeURIComponent(pathname));
    requests.push(pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await page.goto(`${ORIGIN}/${file}`);
  return { page, errors, requests };
}
