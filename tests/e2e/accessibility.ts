import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** The serious and critical faults that axe finds on the screen as it stands, one line each. */
export async function accessibilityFaults(page: Page, onlyRules?: string[]): Promise<string[]> {
  await finishAnimations(page);
  // The other mode opens a second page for each run, which Electron cannot do.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary = '' }) =>
        `${id}: ${html.slice(0, 200)} ${failureSummary}`.replace(/\s+/g, ' '),
      ),
    );
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await accessibilityFaults(page), `Accessibility of ${page.url()}`).toEqual([]);
}

/** Text that is still fading in would be measured as too faint. */
async function finishAnimations(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      const duration = Number(animation.effect?.getComputedTiming().endTime);
      // A long one is a countdown or a spinner, which is part of the screen.
      if (duration <= 1000) animation.finish();
    }
  });
}
