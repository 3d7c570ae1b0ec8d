import { demand } from './faults';

// Written apart from the shop's own tables, so that a slip there shows up here.
const CARRIERS = (
  'AU_AU_POST CA_CANADA_POST DEUTSCHE_DE DE_DHL DHL DPD DPD_DE DPD_FR DPD_LOCAL DPD_NL DPD_UK FEDEX GLS ' +
  'GLS_DE GLS_ES GLS_FR GLS_IT HERMES HERMES_DE JPN_JAPAN_POST LA_POSTE_SUIVI MYHERMES NLD_GLS ' +
  'OTHER ROYAL_MAIL UPS USPS'
).split(' ');
const WITH_POSTAL_CODES = ['AU', 'C2', 'CA', 'CN', 'DE', 'FR', 'GB', 'JP', 'US'];
const WITH_STATE_CODES = ['CA', 'US'];

const LONGEST = {
  address_line_1: 300,
  address_line_2: 300,
  admin_area_1: 300,
  admin_area_2: 120,
  postal_code: 60,
};

function checkLength(text: string | undefined, longest: number) {
  demand(text === undefined || (text && text.length <= longest), 400, 'INVALID_STRING_LENGTH');
}

/** Throws what PayPal would answer to the shipping of a new order, if that is a refusal. */
export function checkShipping({ application_context: context, purchase_units: [{ shipping }] }) {
  const isFixed = context?.shipping_preference === 'SET_PROVIDED_ADDRESS';
  demand(shipping?.address || !isFixed, 422, 'MISSING_SHIPPING_ADDRESS');
  if (!shipping) return;

  const { name, address } = shipping;
  checkLength(name?.full_name, 300);
  for (const [field, longest] of Object.entries(LONGEST)) checkLength(address[field], longest);
  const { country_code: country, admin_area_1: state } = address;
  demand(/^([A-Z]{2}|C2)$/.test(country) && country !== 'UK', 400, 'INVALID_COUNTRY_CODE');
  demand(address.admin_area_2, 422, 'CITY_REQUIRED');
  demand(address.postal_code || !WITH_POSTAL_CODES.includes(country), 422, 'POSTAL_CODE_REQUIRED');
  const isSpelledOut = state && WITH_STATE_CODES.includes(country) && !/^[A-Z]{2}$/.test(state);
  demand(!isSpelledOut, 422, 'SHIPPING_ADDRESS_INVALID');
}

/** The same for a tracker, given the order's capture. */
export function checkTracker(request, capture) {
  const { capture_id, tracking_number, carrier, carrier_name_other } = request;
  demand(request.transaction_id && request.status, 400, 'MISSING_REQUIRED_PARAMETER');
  demand(capture_id && tracking_number && carrier, 400, 'MISSING_REQUIRED_PARAMETER');
  demand(/^[a-zA-Z0-9]{1,50}$/.test(capture_id), 400, 'INVALID_PARAMETER_SYNTAX');
  for (const text of [tracking_number, carrier_name_other]) checkLength(text, 64);
  demand(CARRIERS.includes(carrier), 400, 'INVALID_PARAMETER_VALUE');
  demand(carrier !== 'OTHER' || carrier_name_other, 400, 'MISSING_REQUIRED_PARAMETER');
  demand(carrier === 'OTHER' || !carrier_name_other, 400, 'INVALID_PARAMETER_VALUE');
  demand(capture?.id === capture_id, 422, 'CAPTURE_ID_NOT_FOUND');
  const isTrackable = ['COMPLETED', 'PARTIALLY_REFUNDED', 'PENDING'].includes(capture.status);
  demand(isTrackable, 422, 'CAPTURE_STATUS_NOT_VALID');
}

export function checkCancellation(patches) {
  demand(Array.isArray(patches) && patches.length > 0, 400, 'MALFORMED_REQUEST_JSON');
  for (const { op, path, value } of patches) {
    demand(path === '/status', 400, 'FIELD_NOT_PATCHABLE');
    demand(op === 'replace', 400, 'INVALID_PATCH_OPERATION');
    demand(value === 'CANCELLED', 400, 'INVALID_PARAMETER_VALUE');
  }
}
