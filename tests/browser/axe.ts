import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectAccessible(page, screen) {
  const hasAxe = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    return 'axe' in window;
  });
  // Sending axe again, and describing all that passes, would take longer than the check.
  const { violations, passes } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  expect(passes.length).toBeGreaterThan(0);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}
