import { regionCodeOf } from '@shared/addresses/regions';
import { addressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';
import type { PayPalOrder } from './answers';
import { fitted } from './fitted';

export interface Shipping {
  type: 'SHIPPING';
  name: { full_name: string };
  address: {
    address_line_1: string;
    address_line_2?: string;
    admin_area_2: string;
    admin_area_1?: string;
    postal_code?: string;
    country_code: string;
  };
}

/** Where the post's short names for states are also PayPal's. */
const WITH_STATE_CODES = ['US', 'CA', 'AU', 'BR', 'IT'];

/** PayPal wants `CA`, and not `California`. */
function stateOf(country: string, typed: string, postalCode: string): string {
  const code = WITH_STATE_CODES.includes(country) ? regionCodeOf(country, typed, postalCode) : null;
  return code?.replace(`${country}-`, '') ?? typed;
}

/** An order's address as PayPal takes it. Null if there is none, or its country is not recognised. */
export function shippingOf(
  addressed: Pick<OrderRow, 'shipping_address'>,
  currency: string,
): Shipping | null {
  const typed = addressOf(addressed);
  if (!typed?.countryCode) return null;
  const {
    fullName,
    company,
    address,
    address2,
    city,
    region = '',
    postalCode,
    countryCode,
  } = typed;
  // PayPal has no field for a company.
  const secondLine = [address2, company].filter(Boolean).join(', ');
  // It keeps CN for payments within China.
  const isIntoChina = countryCode === 'CN' && currency !== 'CNY';
  return {
    type: 'SHIPPING',
    name: { full_name: fitted(fullName, 300) },
    address: {
      address_line_1: fitted(address, 300),
      address_line_2: fitted(secondLine, 300) || undefined,
      admin_area_2: fitted(city, 120),
      admin_area_1: fitted(stateOf(countryCode, region, postalCode), 300) || undefined,
      postal_code: fitted(postalCode, 60) || undefined,
      country_code: isIntoChina ? 'C2' : countryCode,
    },
  };
}

const bare = (postalCode = ''): string => postalCode.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();

/** Whether PayPal's order goes elsewhere. PayPal tidies addresses, so only the place is compared. */
export function goesElsewhere({ purchase_units: [unit] }: PayPalOrder, sent: Shipping): boolean {
  const shown = unit?.shipping?.address;
  if (!shown) return false;
  const countryOf = (code: string): string => (code === 'C2' ? 'CN' : code);
  const [theirs, ours] = [bare(shown.postal_code), bare(sent.address.postal_code)];
  return (
    countryOf(shown.country_code) !== countryOf(sent.address.country_code) ||
    !(theirs.includes(ours) || ours.includes(theirs))
  );
}
