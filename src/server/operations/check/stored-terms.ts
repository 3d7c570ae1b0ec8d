import type { FulfilmentStatus, PaymentStatus, Tender } from '@shared/api/sales/order-terms';
import { msg, type Phrase } from '@shared/words/phrase';

// Stored values, for the middle of a sentence. A damaged shop may hold any, which shows as it is.

export const nameStatus = (status: PaymentStatus | FulfilmentStatus): Phrase =>
  msg(
    '{status, select, unpaid {unpaid} pending {pending} partly_paid {partly paid} paid {paid} partly_refunded {partly refunded} refunded {refunded} open {open} ready {ready} partly_shipped {partly shipped} rest_ready {partly shipped with the rest ready} shipped {shipped} delivered {delivered} cancelled {cancelled} other {{status}}}',
    { status },
  );

export const nameTender = (tender: Tender): Phrase =>
  msg(
    '{tender, select, paypal {paypal} cash {cash} terminal {terminal} transfer {transfer} other {{tender}}}',
    { tender },
  );
