import type { Rate } from '@shared/api/delivery/methods';
import { toMinor } from '@shared/money/money';
import { asMoney, msg, type Phrase } from '@shared/words/phrase';
import { methodName, type Method } from './delivery-plan';

interface Load {
  grams: number;
  /** Of the items after any discount, in minor units. */
  value: number;
  currency: string;
}

const orNone = (bound: number | null): number => bound ?? Number.MAX_SAFE_INTEGER;

export const narrowestFirst = (rates: Rate[]): Rate[] =>
  rates.toSorted(
    (a, b) =>
      orNone(a.upToGrams) - orNone(b.upToGrams) || orNone(a.upToValue) - orNone(b.upToValue),
  );

/** The price in minor units, before any free threshold, or why the method does not take this load. */
export function chargeFor(
  method: Pick<Method, 'name' | 'kind' | 'rates' | 'minimumOrder'>,
  { grams, value, currency }: Load,
): number | Phrase {
  const name = methodName(method);
  const minor = (amount: number): number => toMinor(amount, currency);
  const minimum = minor(method.minimumOrder ?? 0);
  if (value < minimum) {
    return msg('{name} needs items worth {minimum} or more. Add {missing} to get it.', {
      name,
      minimum: asMoney(minimum, currency),
      missing: asMoney(minimum - value, currency),
    });
  }
  if (method.rates.length === 0) return 0;

  const carrying = method.rates.filter(({ upToGrams }) => grams <= orNone(upToGrams));
  if (carrying.length === 0) {
    return msg(
      '{name} takes up to {most, number, ::.###} kg, and this order weighs {weight, number, ::.###} kg',
      {
        name,
        most: Math.max(...method.rates.map(({ upToGrams }) => orNone(upToGrams))) / 1000,
        weight: grams / 1000,
      },
    );
  }

  const rate = narrowestFirst(carrying).find(
    ({ upToValue }) => upToValue === null || value <= minor(upToValue),
  );
  if (rate) return minor(rate.price);
  const most = minor(Math.max(...carrying.map(({ upToValue }) => orNone(upToValue))));
  return msg('{name} takes items worth up to {most}', { name, most: asMoney(most, currency) });
}
