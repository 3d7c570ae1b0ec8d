import type { z } from 'zod';
import { ONLINE_METHODS } from '@shared/api/sales/order-terms';
import type { NewOrder, orderAnswerSchema } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import { noteOrderAddress } from '@server/people/customers/address-book';
import { customerOfAccount } from '@server/people/customers/buyers';
import { signInRequired } from '@server/platform/access/callers';
import type { EnvContext, Environment } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import type { OrderRow } from '@server/sales/orders/tables';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { offeredPayPalAccount } from '@server/store/settings/paypal-account';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import { lockLines } from './order-lines';
import { ensurePricesAsLoaded } from './prices-as-loaded';
import { holdSettings, storeOrder, type OrderDraft } from './store-order';
import { ensureMayHold } from './unpaid-limits';
import { ensureSellsOn } from './ways-of-selling';

export function placeOrder(
  shop: EnvContext,
  shopper: Pick<AccountPlacing, 'userId' | 'language' | 'network'>,
  newOrder: NewOrder,
  request: Repeatable | null,
): Promise<z.input<typeof orderAnswerSchema>> {
  const at = shop.now();
  return shop.db.write((tx) =>
    onceForOrder(tx, request, at, async () => {
      const order = await createOrder(tx, newOrder, { ...shopper, at, env: shop.env });
      return { message: msg('Order placed'), order: await viewOrder(tx, order) };
    }),
  );
}

export interface Placing extends Pick<OrderDraft, 'language' | 'sampleNumber'> {
  at: number;
  /** Left out, as for a sample, PayPal counts as off. */
  env?: Environment;
}

interface AccountPlacing extends Placing {
  userId: string;
  /** The caller's network address. */
  network?: string;
}

const holdAccount = compiledOnce((db, id: string) =>
  db.selectFrom('users').select(['id', 'name', 'email', 'role']).where('id', '=', id).forKeyShare(),
);

/** An account's order in the web shop. */
export async function createOrder(
  tx: Transaction,
  newOrder: NewOrder,
  { userId, network = '', ...placing }: AccountPlacing,
): Promise<OrderRow> {
  const settings = await holdSettings(tx);
  const [account] = await holdAccount(tx, userId);
  if (!account) throw signInRequired();
  if (account.role === 'customer' && placing.sampleNumber === undefined) {
    ensureSellsOn(settings, 'web');
    await ensureMayHold(
      tx,
      settings,
      { userId, email: account.email, network },
      newOrder.orderItems,
    );
  }
  const record = await customerOfAccount(tx, account, placing.at);
  if (newOrder.shippingAddress) await noteOrderAddress(tx, record, newOrder.shippingAddress);
  const buyer = {
    customer: account,
    customerId: record.id,
    isTaxExempt: record.is_tax_exempt === 1,
  };
  return checkOut(tx, settings, newOrder, buyer, { ...placing, author: account });
}

/** Stores an order of the web shop, once its buyer is known to be within the limits. */
export async function checkOut(
  tx: Transaction,
  settings: StoredSettings,
  newOrder: NewOrder,
  buyer: Pick<OrderDraft, 'customer' | 'customerId' | 'isGuest' | 'isTaxExempt'>,
  { language, author, at, env, sampleNumber }: Placing & { author: Author },
): Promise<OrderRow> {
  const { orderItems, shippingAddress, deliveryMethodId, slotStart, ...rest } = newOrder;
  const { note, paymentMethod, discountCode, billingAddress, ...shownTotal } = rest;
  if (paymentMethod === 'Transfer' && !settings.bankDetails) {
    const message = msg(
      'This shop does not take bank transfers. Please choose another way to pay.',
    );
    throw new Refusal('transfer_not_offered', message);
  }

  const draft: OrderDraft = {
    channel: 'web',
    language,
    ...buyer,
    billingAddress,
    lines: await lockLines(tx, orderItems, { takesBackorders: true }),
    delivery: {
      shippingAddress,
      deliveryMethodId,
      slotStart,
      paysInPerson: paymentMethod === 'Counter',
    },
    note,
    paymentMethod,
    paysOnline:
      ONLINE_METHODS.includes(paymentMethod) && !!env && !!offeredPayPalAccount(settings, env),
    discountCode,
    shownTotal,
    sampleNumber,
  };
  const order = await storeOrder(tx, settings, draft, { author, at });
  ensurePricesAsLoaded(orderItems, draft.lines, settings.currency);
  return order;
}
