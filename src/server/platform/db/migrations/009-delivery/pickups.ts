export const addPickupIndex = (): string[] => [
  `create index orders_at_counter on orders (channel, fulfilment_status, number, id)
    where delivery_kind = 'pickup' and fulfilment_status in ('open', 'ready', 'partly_shipped', 'rest_ready')`,
];
