import { CARRIER_NAMES } from '@shared/carriers';

export const CARRIER_OPTIONS = CARRIER_NAMES.map((value) => ({ value }));
