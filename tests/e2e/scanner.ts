import type { Page } from '@playwright/test';

let clock = 0;

/** Presses the keys of each code and Enter. The events carry their times, however slow the test is. */
export async function scan(page: Page, codes: string[], gapMs = 10): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  clock = Math.max(clock + 1000, Date.now());
  for (const key of codes.flatMap((code) => [...code, 'Enter'])) {
    clock += gapMs;
    const press = { key, text: key === 'Enter' ? '\r' : key, timestamp: clock / 1000 };
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', ...press });
  }
  await keyboard.detach();
}
