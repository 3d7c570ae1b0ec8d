/** The headers of a products export. The import knows it by the two that no other file has. */
export const PRODUCT_HEADERS = {
  id: 'Shopdesk ID',
  variantImage: 'Variant picture',
} as const;
