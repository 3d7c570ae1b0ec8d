import type { Tracking } from '@shared/api/sales/tracking';
import { fitted } from './fitted';

/* eslint-disable words/no-bare-text -- Carriers' names, and PayPal's codes for them. */
/** PayPal asks for the carrier's branch in the country, or else for the worldwide one. */
const CARRIER_CODES = new Map<string, Partial<Record<string, string>> & { any: string }>([
  ['UPS', { any: 'UPS' }],
  ['USPS', { any: 'USPS' }],
  ['FedEx', { any: 'FEDEX' }],
  ['DHL', { any: 'DHL', DE: 'DE_DHL' }],
  ['DPD', { any: 'DPD', DE: 'DPD_DE', FR: 'DPD_FR', GB: 'DPD_UK', NL: 'DPD_NL' }],
  ['DPD Local', { any: 'DPD_LOCAL' }],
  ['GLS', { any: 'GLS', DE: 'GLS_DE', ES: 'GLS_ES', FR: 'GLS_FR', IT: 'GLS_IT', NL: 'NLD_GLS' }],
  ['Hermes', { any: 'HERMES', DE: 'HERMES_DE' }],
  ['Deutsche Post', { any: 'DEUTSCHE_DE' }],
  ['Royal Mail', { any: 'ROYAL_MAIL' }],
  ['Evri', { any: 'MYHERMES' }],
  ['La Poste', { any: 'LA_POSTE_SUIVI' }],
  ['Canada Post', { any: 'CA_CANADA_POST' }],
  ['Australia Post', { any: 'AU_AU_POST' }],
  ['Japan Post', { any: 'JPN_JAPAN_POST' }],
]);
const UNNAMED = 'Unknown';
/* eslint-enable words/no-bare-text */

export interface TrackerRequest {
  capture_id: string;
  transaction_id: string;
  status: 'SHIPPED';
  tracking_number: string;
  carrier: string;
  carrier_name_other?: string;
  notify_payer: false;
}

export function trackerRequestOf(
  { number, carrier }: Pick<Tracking, 'number' | 'carrier'>,
  { captureId, sentFrom }: { captureId: string; sentFrom: string | null },
): TrackerRequest {
  const codes = CARRIER_CODES.get(carrier);
  return {
    capture_id: captureId,
    // The published schema requires these two as well.
    transaction_id: captureId,
    status: 'SHIPPED',
    tracking_number: number,
    ...(codes
      ? { carrier: codes[sentFrom ?? 'any'] ?? codes.any }
      : { carrier: 'OTHER', carrier_name_other: fitted(carrier, 64) || UNNAMED }),
    // The shop sends its own mail.
    notify_payer: false,
  };
}
