import { isCountryCode } from '@shared/addresses/country-rules';
import { CONTRACT_FIELDS, isFixedField, type LayoutFields } from '@shared/api/delivery/labels';
import { msg, type Phrase } from '@shared/words/phrase';
import { quoted } from '@server/platform/sheets/table/findings';

/** Ten digits for the customer, two for the product, and two places for the contract. */
const BILLING_NUMBER = /^\d{10}(\d\d)[A-Z\d]{2}$/;
/** Such as V01PAK, which may be followed by services. */
const PRODUCT = /^V(\d\d)[A-Z]/;

/** Why no tool could use files of this layout, or null. */
export function faultOfLayout({ columns, homeCountry }: LayoutFields): Phrase | null {
  if (homeCountry !== null && !isCountryCode(homeCountry)) {
    return msg('{field} is not a country code such as DE', { field: quoted(homeCountry) });
  }
  if (columns.every(({ field }) => isFixedField(field))) {
    return msg('Choose what the columns hold: none takes anything from the order');
  }
  const empty = columns.find(({ field, text }) => isFixedField(field) && field !== 'text' && !text);
  if (empty) return msg('The column {name} needs its text', { name: quoted(empty.heading) });

  const [product, billing] = CONTRACT_FIELDS.map((name) =>
    columns.find(({ field }) => field === name),
  );
  return (
    faultOfContract(billing?.text, product?.text) ??
    faultOfContract(billing?.textAbroad, product?.textAbroad)
  );
}

function faultOfContract(billingNumber = '', product = ''): Phrase | null {
  if (!billingNumber) return null;
  const billed = BILLING_NUMBER.exec(billingNumber)?.[1];
  const number = quoted(billingNumber);
  if (!billed) {
    return msg(
      "{number} is not one of DHL's billing numbers, which have 14 characters and no spaces",
      {
        number,
      },
    );
  }
  const needed = PRODUCT.exec(product)?.[1] ?? billed;
  return needed === billed
    ? null
    : msg(
        'The billing number {number} is not for {product}: its 11th and 12th digits would be {needed}',
        { number, product, needed },
      );
}
