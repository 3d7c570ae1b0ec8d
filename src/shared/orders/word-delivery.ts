import type { DeliveryKind } from '@shared/api/sales/order-terms';
import type { Slot } from '@shared/api/sales/shipments';
import { keptByLocale } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { say } from '@shared/words/say';

export const KIND_NAMES: Record<DeliveryKind, Phrase> = {
  ship: msg('Shipping'),
  local: msg('Local delivery'),
  pickup: msg('Pickup'),
};

/** A method with no name of its own goes by its kind. */
export const nameMethod = ({ name, kind }: { name: string; kind: DeliveryKind }): string =>
  name || say(KIND_NAMES[kind]);

const SLOT_PARTS = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;

const slotFormat = keptByLocale(
  (tag, timeZone: string) => new Intl.DateTimeFormat(tag, { ...SLOT_PARTS, timeZone }),
);

/** Such as `Tue, Jan 5, 9:00 AM – 12:00 PM`, for every screen, paper and mail. */
export const wordSlot = ({ start, end }: Slot, timeZone: string): string =>
  slotFormat(timeZone).formatRange(new Date(start), new Date(end));
