import { toRate } from '@shared/pricing';

const WHOLE = BigInt(toRate(100));

/** A price in minor units, raised or lowered by a percentage, exactly, and then rounded half up. */
export function addPercent(price: number, percent: number): number {
  const exact = BigInt(price) * (WHOLE + BigInt(toRate(percent)));
  return Number((exact + WHOLE / 2n) / WHOLE);
}
