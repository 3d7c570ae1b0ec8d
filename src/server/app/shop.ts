import { loadEveryCatalogue } from '@shared/words/catalogue';
import {
  fetchRulesFor,
  type FetchingContext,
  type FetchRules,
} from '@server/catalogue/pictures/fetching/fetch-rules';
import {
  createPictureScaler,
  type PictureContext,
} from '@server/catalogue/pictures/scaling/picture-scaler';
import { LiveIndex, type SearchContext } from '@server/catalogue/search/live-index';
import { BackupKeeper, type BackupContext } from '@server/operations/backups/backup-keeper';
import { announceOrders } from '@server/operations/live/announce-orders';
import { mailCustomers } from '@server/operations/notifications/mail-customers';
import { Hashing, type HashingContext } from '@server/people/users/passwords/hashing';
import type { PasswordCost } from '@server/people/users/passwords/passwords';
import type { Environment, ListeningContext } from '@server/platform/context';
import { withIdsInOrder } from '@server/platform/db/ids/id-sequence';
import { keepInvoices } from '@server/sales/invoices/issuing/keep-invoices';
import {
  createInvoiceDrawer,
  type InvoiceDrawingContext,
} from '@server/sales/invoices/pdf/invoice-drawer';
import { withOrderSubscribers } from '@server/sales/orders/order-events';
import {
  PayPalConnection,
  type Patience,
  type PayPalContext,
} from '@server/sales/paypal/api/connection';
import type { Fetch } from '@server/sales/paypal/api/proxied-fetch';
import { keepProtection } from '@server/sales/paypal/protection/follow-orders';
import { Mailer, type MailContext } from '@server/store/outbox/mailer';
import { openDatabase, type OpenOptions } from './open-database';

/** Every service together. Only start-up knows it: a use case asks for the contexts that it needs. */
export interface Shop
  extends
    BackupContext,
    FetchingContext,
    HashingContext,
    InvoiceDrawingContext,
    ListeningContext,
    MailContext,
    PayPalContext,
    PictureContext,
    SearchContext {
  close(): Promise<void>;
}

export interface ShopOptions extends OpenOptions {
  env?: Environment;
  now?: () => number;
  passwordCost?: PasswordCost;
  paypalPatience?: Patience;
  /** In place of one that takes its proxy from the environment. */
  paypalFetch?: Fetch;
  pictureFetching?: FetchRules;
}

const ORDER_SUBSCRIBERS = [mailCustomers, announceOrders, keepProtection];

export async function openShop(options: ShopOptions): Promise<Shop> {
  await loadEveryCatalogue();
  const db = withOrderSubscribers(
    withIdsInOrder(await openDatabase(options)),
    ORDER_SUBSCRIBERS,
    keepInvoices,
  );
  const pictures = createPictureScaler();
  const invoiceDrawer = createInvoiceDrawer();
  const now = options.now ?? Date.now;
  const backups = new BackupKeeper(db, options, now);
  return {
    db,
    search: new LiveIndex(db.read),
    pictures,
    invoiceDrawer,
    pictureFetching: options.pictureFetching ?? fetchRulesFor(process.env.SHOPDESK_FETCH_PICTURES),
    paypal: new PayPalConnection(now, options.paypalPatience, options.paypalFetch),
    mailer: new Mailer(),
    backups,
    hashing: new Hashing(options.passwordCost),
    env: options.env ?? process.env,
    listening: null,
    now,
    async close() {
      backups.hangUp();
      await backups.idle();
      await pictures.close();
      await invoiceDrawer.close();
      await db.close();
    },
  };
}
