import type { Page } from '@playwright/test';

/** Gives the function that tells how many clicks and key presses the page has had since. */
export async function countActions(page: Page): Promise<() => Promise<number>> {
  const actions = await page.evaluateHandle(() => {
    const tally = { count: 0 };
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, () => (tally.count += 1), { capture: true });
    }
    return tally;
  });
  return () => actions.evaluate((tally) => tally.count);
}
