import type { Channel } from '@shared/api/sales/order-terms';

/** Whether it was bought in the shop, and taken away at once. */
export const isWalkIn = ({ channel }: { channel: Channel }): boolean =>
  channel === 'counter' || channel === 'kiosk';
