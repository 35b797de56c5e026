import { chromium } from 'playwright-core';
import { chromiumPath } from './machine';

const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

export async function openPage(options = {}) {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: OFFLINE });
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  // The question before leaving a page with unsaved text.
  page.on('dialog', (dialog) => dialog.accept());
  return { page, close: () => browser.close() };
}
