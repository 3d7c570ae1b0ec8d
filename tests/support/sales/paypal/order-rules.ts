import { demand } from './faults';
import { checkShipping } from './shipping-rules';

// Written apart from the shop's own list and arithmetic, so that a slip there shows up here.
export const CURRENCIES = (
  'AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN RUB SEK SGD THB ' +
  'TWD USD'
).split(' ');
const WITHOUT_DECIMALS = ['HUF', 'JPY', 'TWD'];

const ADDED = ['item_total', 'tax_total', 'shipping', 'handling', 'insurance'];
const DEDUCTED = ['shipping_discount', 'discount'];

const sum = (amounts: bigint[]) => amounts.reduce((total, amount) => total + amount, 0n);

/** Throws what PayPal would answer to a request to create an order, if that is a refusal. */
export function checkOrderRequest(request) {
  demand(request.intent && request.purchase_units?.length, 400, 'MISSING_REQUIRED_PARAMETER');
  demand(request.intent === 'CAPTURE', 400, 'INVALID_PARAMETER_VALUE');
  demand(request.purchase_units.length <= 10, 400, 'INVALID_ARRAY_MAX_ITEMS');
  checkText(request.application_context?.brand_name, 1);
  checkShipping(request);

  for (const unit of request.purchase_units) {
    for (const text of [unit.custom_id, unit.invoice_id, unit.description]) checkText(text, 1);
    for (const item of unit.items ?? []) {
      demand(item.name !== undefined, 400, 'MISSING_REQUIRED_PARAMETER');
      checkText(item.name, 1);
      for (const text of [item.sku, item.description]) checkText(text, 0);
      demand(isMatch(item.quantity, /^[1-9]\d{0,9}$/), 400, 'INVALID_PARAMETER_SYNTAX');
    }
    checkSums(unit);
  }
}

const isMatch = (text: unknown, pattern: RegExp) => typeof text === 'string' && pattern.test(text);

function checkText(text: string | undefined, shortest: number) {
  if (text === undefined) return;
  demand(text.length >= shortest && Buffer.byteLength(text) <= 127, 400, 'INVALID_STRING_LENGTH');
  demand(text.isWellFormed(), 400, 'INVALID_PARAMETER_SYNTAX');
}

function checkSums({ amount, items }) {
  demand(amount, 400, 'MISSING_REQUIRED_PARAMETER');
  const cents = (money) => (money ? centsOf(money, amount.currency_code) : 0n);
  demand(cents(amount) > 0n, 422, 'CANNOT_BE_ZERO_OR_NEGATIVE');

  const { breakdown } = amount;
  const itemsSum = (field) => sum(items.map((item) => cents(item[field]) * BigInt(item.quantity)));
  if (items) {
    demand(breakdown?.item_total, 422, 'ITEM_TOTAL_REQUIRED');
    demand(itemsSum('unit_amount') === cents(breakdown.item_total), 422, 'ITEM_TOTAL_MISMATCH');
  }
  if (items?.some((item) => item.tax)) {
    demand(breakdown.tax_total, 422, 'TAX_TOTAL_REQUIRED');
    demand(itemsSum('tax') === cents(breakdown.tax_total), 422, 'TAX_TOTAL_MISMATCH');
  }
  if (breakdown) {
    const partsSum = (parts) => sum(parts.map((part) => cents(breakdown[part])));
    demand(partsSum(ADDED) - partsSum(DEDUCTED) === cents(amount), 422, 'AMOUNT_MISMATCH');
  }
}

export function centsOf({ currency_code, value }, currency = currency_code): bigint {
  demand(isMatch(value, /^-?\d+(\.\d+)?$/), 400, 'INVALID_PARAMETER_SYNTAX');
  demand(CURRENCIES.includes(currency_code), 422, 'INVALID_CURRENCY_CODE');
  demand(currency_code === currency, 422, 'MULTI_CURRENCY_ORDER');
  demand(!value.startsWith('-'), 422, 'CANNOT_BE_NEGATIVE');
  const [whole, fraction = ''] = value.split('.');
  const decimals = WITHOUT_DECIMALS.includes(currency) ? 0 : 2;
  demand(fraction.length <= decimals, 422, 'DECIMAL_PRECISION');
  return BigInt(whole + fraction.padEnd(2, '0'));
}
