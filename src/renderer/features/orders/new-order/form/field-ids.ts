/** The fields that the cursor is sent to. */
export const FIELD_IDS = {
  customer: 'desk-customer',
  product: 'desk-product',
  delivery: 'desk-delivery',
  discount: 'desk-discount',
  reason: 'desk-reason',
} as const;

export type FieldName = keyof typeof FIELD_IDS;

export function goToField(name: FieldName): void {
  const place = document.getElementById(FIELD_IDS[name]);
  (place?.querySelector('input') ?? place)?.focus();
}
