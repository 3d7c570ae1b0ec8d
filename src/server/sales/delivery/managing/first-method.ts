import type { ShopInfo } from '@shared/api/store/settings';
import { msg } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { methodName, readMethods, type Method } from '@server/sales/delivery/delivery-plan';
import { narrowestFirst } from '@server/sales/delivery/rates';
import { blankMethod, saveMethod } from './save-method';
import { refuseIf } from './save-zone';

// The settings `shippingPrice` and `freeShippingAbove` are not stored: they are the first method's.

export type FlatShipping = Pick<ShopInfo, 'shippingPrice' | 'freeShippingAbove'>;

/** The oldest shipping method, on offer or not. */
const firstOf = (methods: Method[]): Method | undefined =>
  methods.find(({ kind, isSample }) => kind === 'ship' && !isSample);

/** Of several rates, that for the smallest cart. */
export function flatShippingOf(methods: Method[]): FlatShipping {
  const { rates = [], freeAbove = null } = firstOf(methods) ?? {};
  return { shippingPrice: narrowestFirst(rates)[0]?.price ?? 0, freeShippingAbove: freeAbove };
}

/**
 * Settings that are sent back as they were read change nothing. A shop that no longer ships gets a
 * method for everywhere again. Needs the settings' lock.
 */
export async function changeFlatShipping(
  tx: Transaction,
  stated: Partial<FlatShipping>,
): Promise<void> {
  const methods = await readMethods(tx);
  const before = flatShippingOf(methods);
  const {
    shippingPrice: price = before.shippingPrice,
    freeShippingAbove: freeAbove = before.freeShippingAbove,
  } = stated;
  const isNewPrice = price !== before.shippingPrice;
  if (!isNewPrice && freeAbove === before.freeShippingAbove) return;

  const method = firstOf(methods) ?? blankMethod('ship');
  if (isNewPrice && method.rates.length > 1) {
    refuseIf(
      msg(
        '{name} has several rates, so it has no one price. Change them under Settings → Delivery.',
        {
          name: methodName(method),
        },
      ),
    );
  }
  const [rate = { upToGrams: null, upToValue: null }] = method.rates;
  await saveMethod(tx, method, {
    freeAbove,
    rates: isNewPrice ? [{ ...rate, price }] : method.rates,
  });
}
