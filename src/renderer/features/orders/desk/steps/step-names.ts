import type { BulkAction } from '@shared/api/sales/order-terms';
import { msg, type Phrase } from '@shared/words/phrase';
import { t } from '@shared/words/say';

export interface StepName {
  button: Phrase;
  /** What confirming does to that many orders. */
  confirm: (count: number) => string;
  /** Whether the goods leave the shop, which for an unpaid order needs a warning. */
  handsOver?: boolean;
  isDestructive?: boolean;
}

export const STEP_NAMES: Record<BulkAction, StepName> = {
  pay: {
    button: msg('Take payment'),
    confirm: (count) =>
      t('Record payment for {count, plural, one {# order} other {# orders}}', { count }),
  },
  ready: {
    button: msg('Mark ready'),
    confirm: (count) => t('Mark {count, plural, one {# order} other {# orders}} ready', { count }),
  },
  ship: {
    button: msg('Mark shipped'),
    confirm: (count) =>
      t('Mark {count, plural, one {# order} other {# orders}} shipped', { count }),
    handsOver: true,
  },
  ship_available: {
    button: msg('Ship what is there'),
    confirm: (count) =>
      t('Ship what is there of {count, plural, one {# order} other {# orders}}', { count }),
    handsOver: true,
  },
  deliver: {
    button: msg('Mark delivered'),
    confirm: (count) =>
      t('Mark {count, plural, one {# order} other {# orders}} delivered', { count }),
    handsOver: true,
  },
  hold: {
    button: msg('Put on hold|button'),
    confirm: (count) => t('Put {count, plural, one {# order} other {# orders}} on hold', { count }),
  },
  release: {
    button: msg('Release|an order on hold'),
    confirm: (count) => t('Release {count, plural, one {# order} other {# orders}}', { count }),
  },
  cancel: {
    button: msg('Cancel orders'),
    confirm: (count) => t('Cancel {count, plural, one {# order} other {# orders}}', { count }),
    isDestructive: true,
  },
};

/** What `ship` means for orders that go by van. */
export const OUT_FOR_DELIVERY: StepName = {
  button: msg('Mark out for delivery'),
  confirm: (count) =>
    t('Mark {count, plural, one {# order} other {# orders}} out for delivery', { count }),
  handsOver: true,
};
