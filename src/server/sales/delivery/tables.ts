import type { Flag } from '@server/platform/db/tables';

export interface DeliveryZoneRow {
  id: string;
  /** JSON. See ZoneTerms. */
  terms: string;
  /** Set if a method's own countries and postcodes made it. It then goes with its last method. */
  is_implied: Flag;
}

export interface DeliveryMethodRow {
  id: string;
  /** Null for a pickup. */
  zone_id: string | null;
  /** JSON. See MethodTerms. Amounts are in major units, to keep their face value. */
  terms: string;
  is_sample: Flag;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    delivery_zones: DeliveryZoneRow;
    delivery_methods: DeliveryMethodRow;
  }
}
