import type { ColumnTypes } from './column-types';

export function createDevices({ text, int }: ColumnTypes): string[] {
  const stamp = `author_id ${text}, author_name ${text} not null, created_at ${int} not null`;
  return [
    `create table devices (
      id ${text} primary key not null,
      kind ${text} not null,
      name ${text} not null,
      token_digest ${text} not null unique,
      order_id ${text},
      seen_at ${int} not null,
      ${stamp}
    )`,

    `create table pairing_codes (
      code_digest ${text} primary key not null,
      kind ${text} not null,
      name ${text} not null,
      expires_at ${int} not null,
      ${stamp}
    )`,

    `create index orders_to_collect on orders (created_at)
      where channel = 'kiosk' and fulfilment_status in ('open', 'ready')`,
    `create index products_by_barcode on products (barcode) where barcode != ''`,
    `create index products_by_sku on products (lower(sku)) where sku != ''`,
  ];
}
