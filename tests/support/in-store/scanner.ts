import type { Page } from '@playwright/test';
import { pressesFor, type Wiring } from './keyboards';

const ENTER = { key: 'Enter', code: 'Enter', shiftKey: false, hasAltGr: false };
const [ALT, SHIFT] = [1, 8];

let clock = 0;

/** Presses the keys of each code and Enter. The events carry their times, however slow the test is. */
export async function scan(
  page: Page,
  codes: string[],
  gapMs = 10,
  wiring: Wiring = { scanner: 'US', computer: 'US' },
): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  clock = Math.max(clock + 1000, Date.now());
  const presses = codes.flatMap((code) => [...pressesFor(code, wiring), ENTER]);
  for (const { key, code, shiftKey, hasAltGr } of presses) {
    clock += gapMs;
    const modifiers = (shiftKey ? SHIFT : 0) + (hasAltGr ? ALT : 0);
    const press = { key, code, modifiers, timestamp: clock / 1000 };
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', ...press, text });
    // A space presses a button as it comes up.
    if (key === ' ') await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', ...press });
  }
  await keyboard.detach();
}

/** A scanner as it is set up, on a computer as that is. */
export const scannerOn =
  (page: Page, scanner: Wiring['scanner'], computer: Wiring['computer']) =>
  (...codes: string[]): Promise<void> =>
    scan(page, codes, undefined, { scanner, computer });

/** Gives the function that tells the pitches which the page has played since it was last asked. */
export async function hearSounds(page: Page): Promise<() => Promise<number[]>> {
  const pitches = await page.evaluateHandle(() => {
    const heard: number[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.push(this.frequency.value);
      start.call(this, when);
    };
    return heard;
  });
  return () => pitches.evaluate((heard) => heard.splice(0));
}
