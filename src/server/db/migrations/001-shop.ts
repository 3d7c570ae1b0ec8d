import type { ColumnTypes } from './column-types';

const stamp = ({ text, int }: ColumnTypes): string =>
  `author_id ${text}, author_name ${text} not null, created_at ${int} not null`;

export function createShop(types: ColumnTypes): string[] {
  const { text, int, bytes } = types;
  return [
    `create table settings (name ${text} primary key not null, value ${text} not null)`,

    `create table counters (name ${text} primary key not null, value ${int} not null)`,
    `insert into counters values ('order_number', 1000)`,

    `create table users (
      id ${text} primary key not null,
      name ${text} not null,
      email ${text} not null,
      email_key ${text} not null unique,
      password_hash ${text},
      role ${text} not null,
      refund_limit ${int} not null default 0,
      search_text ${text} not null,
      is_sample ${int} not null,
      created_at ${int} not null
    )`,
    `create index users_by_role on users (role)`,
    `create index users_by_time on users (created_at, id)`,

    `create table sessions (
      token_digest ${text} primary key not null,
      user_id ${text} not null references users (id) on delete cascade,
      signed_in_at ${int} not null,
      expires_at ${int} not null
    )`,
    `create index sessions_by_user on sessions (user_id)`,

    `create table password_failures (
      subject ${text} primary key not null,
      failures ${int} not null,
      expires_at ${int} not null
    )`,

    `create table families (
      id ${text} primary key not null,
      slug ${text} not null unique,
      name ${text} not null,
      brand ${text} not null,
      category ${text} not null,
      description ${text} not null,
      rating_total ${int} not null,
      review_count ${int} not null,
      source_key ${text} unique,
      is_sample ${int} not null,
      created_at ${int} not null,
      sort_name ${text} not null,
      search_text ${text} not null,
      listed_product_id ${text},
      published_count ${int} not null
    )`,
    `create index families_listed on families (id) where listed_product_id is not null`,
    `create index families_listed_by_category on families (category, id)
      where listed_product_id is not null`,
    `create index families_by_name on families (sort_name)`,
    `create index families_sample on families (id) where is_sample = 1`,

    `create table products (
      id ${text} primary key not null,
      family_id ${text} not null references families (id) on delete cascade,
      position ${int} not null,
      options ${text} not null,
      sku ${text} not null,
      barcode ${text} not null,
      image ${text} not null,
      price ${int} not null check (price > 0 or (price = 0 and status = 'draft')),
      tax_rate ${int},
      stock ${int} not null check (stock >= 0),
      is_counted ${int} not null,
      status ${text} not null,
      publishes_when_priced ${int} not null,
      source_key ${text},
      unique (family_id, source_key)
    )`,

    // No foreign keys: the ledger outlives the products and accounts that it names.
    `create table stock_moves (
      id ${text} primary key not null,
      product_id ${text} not null,
      change ${int} not null,
      reason ${text} not null,
      order_id ${text},
      ${stamp(types)}
    )`,
    `create index stock_moves_by_product on stock_moves (product_id, id)`,

    `create table pictures (
      id ${text} not null,
      size ${text} not null,
      bytes ${bytes} not null,
      primary key (id, size)
    )`,

    `create table orders (
      id ${text} primary key not null,
      number ${int} not null unique,
      channel ${text} not null,
      user_id ${text} references users (id) on delete set null,
      customer_name ${text} not null,
      customer_email ${text} not null,
      search_text ${text} not null,
      shipping_address ${text},
      tracking ${text},
      payment_method ${text} not null,
      payment_status ${text} not null,
      fulfilment_status ${text} not null,
      currency ${text} not null,
      items_price ${int} not null,
      shipping_price ${int} not null,
      tax_price ${int} not null,
      total_price ${int} not null,
      is_sample ${int} not null,
      created_at ${int} not null,
      paid_at ${int},
      delivered_at ${int},
      is_cancelling ${int} not null default 0,
      last_step_id ${text} not null
    )`,
    `create index orders_by_time on orders (created_at, id)`,
    `create index orders_by_user on orders (user_id, created_at, id)`,
    `create index orders_by_status on orders (fulfilment_status, payment_status, created_at)`,
    `create index orders_sample on orders (id) where is_sample = 1`,

    `create table order_lines (
      order_id ${text} not null references orders (id) on delete cascade,
      position ${int} not null,
      product_id ${text} not null,
      name ${text} not null,
      slug ${text} not null,
      image ${text} not null,
      sku ${text} not null,
      category ${text} not null,
      options ${text} not null,
      unit_price ${int} not null,
      quantity ${int} not null check (quantity > 0),
      tax_rate ${int} not null,
      tax ${int} not null,
      primary key (order_id, position)
    )`,

    `create table order_events (
      id ${text} primary key not null,
      order_id ${text} not null references orders (id) on delete cascade,
      move ${text} not null,
      from_status ${text},
      to_status ${text},
      detail ${text} not null,
      step_id ${text} not null,
      previous_step_id ${text},
      ${stamp(types)}
    )`,
    `create index order_events_by_order on order_events (order_id, id)`,
    `create index order_events_by_step on order_events (step_id, order_id)`,

    `create table activity (
      id ${text} primary key not null,
      area ${text} not null,
      summary ${text} not null,
      search_text ${text} not null,
      order_id ${text} references orders (id) on delete set null,
      is_undoable ${int} not null,
      ${stamp(types)}
    )`,

    `create table payments (
      id ${text} primary key not null,
      order_id ${text} not null references orders (id) on delete cascade,
      method ${text} not null,
      amount ${int} not null,
      fee ${int} not null,
      reference ${text} unique,
      device ${text} not null,
      ${stamp(types)}
    )`,
    `create index payments_by_order on payments (order_id, id)`,
    `create index payments_by_time on payments (created_at, id)`,

    `create table paypal_attempts (
      id ${text} primary key not null,
      order_id ${text} not null references orders (id) on delete cascade,
      status ${text} not null,
      account ${text},
      request_id ${text},
      open_calls ${int} not null,
      called_at ${int} not null,
      check_at ${int},
      capture_id ${text},
      problem ${text},
      ${stamp(types)}
    )`,
    `create index paypal_attempts_by_order on paypal_attempts (order_id)`,
    `create index paypal_attempts_due on paypal_attempts (check_at) where check_at is not null`,
    `create unique index paypal_attempts_one_at_a_time on paypal_attempts (order_id)
      where status in ('capturing', 'held')`,

    `create table pay_links (
      token_digest ${text} primary key not null,
      order_id ${text} not null references orders (id) on delete cascade,
      expires_at ${int} not null,
      ${stamp(types)}
    )`,
    `create index pay_links_by_order on pay_links (order_id)`,

    `create table idempotency_keys (
      caller ${text} not null,
      key ${text} not null,
      request_digest ${text} not null,
      answer ${text},
      expires_at ${int} not null,
      primary key (caller, key)
    )`,
  ];
}
