import type { Line } from '@server/selling/checkout/order-lines';
import { FREE_PRICE_ID } from '@shared/api/sales/order-terms';
import type { Sale } from '@shared/api/selling/counter';
import { toMinor } from '@shared/money/money';
import { toRate } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { NO_PRODUCT } from '@server/selling/checkout/line-rows';
import { ensureFitsCurrency } from '@server/store/settings/currency';

/** A line for what is not in the catalogue. */
export function freePriceLine(item: Sale['freePriceItems'][number], currency: string): Line {
  const { name, price, quantity, taxRate } = item;
  ensureFitsCurrency(msg('The price of {name}', { name }), price, currency);
  const unitPrice = toMinor(price, currency);
  if (unitPrice === 0)
    throw new Refusal('invalid_input', msg('{name} needs a price above zero', { name }));
  return {
    kind: 'custom',
    product: { id: FREE_PRICE_ID, name, is_counted: 0, ...NO_PRODUCT },
    unitPrice,
    quantity,
    taxRate: typeof taxRate === 'number' ? toRate(taxRate) : undefined,
  };
}
