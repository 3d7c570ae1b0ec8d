import Fastify from 'fastify';
import { z } from 'zod';
import { DEVICE_KINDS } from '@shared/api/people/device-terms';
import { LIMITS } from '@shared/api/rules/limits';
import { productEditingRoutes } from '@server/catalogue/editing/routes';
import { productRoutes } from '@server/catalogue/listing/routes';
import { familyListRoutes } from '@server/catalogue/listing/families/routes';
import { staffProductRoutes } from '@server/catalogue/listing/staff-routes';
import { bulkPictureRoutes } from '@server/catalogue/pictures/bulk-routes';
import { pictureRoutes } from '@server/catalogue/pictures/routes';
import { reviewRoutes } from '@server/catalogue/reviews/routes';
import { searchRoutes } from '@server/catalogue/search/routes';
import { stockRoutes } from '@server/catalogue/stock/routes';
import { exportRoutes } from '@server/operations/exports/routes';
import { importRoutes } from '@server/operations/imports/jobs/routes';
import { liveRoutes } from '@server/operations/live/routes';
import { mailRoutes } from '@server/operations/notifications/routes';
import { reportRoutes } from '@server/operations/reports/routes';
import { setupRoutes } from '@server/operations/set-up/routes';
import { sampleRoutes } from '@server/operations/set-up/samples/routes';
import { settingsRoutes } from '@server/operations/settings/routes';
import { deviceRoutes } from '@server/people/devices/routes';
import { passwordResetRoutes } from '@server/people/users/resets/routes';
import { userRoutes } from '@server/people/users/routes';
import { staffRoutes } from '@server/people/users/staff/routes';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { Api } from '@server/platform/http/api';
import { readJsonBodies } from '@server/platform/http/bodies/json-bodies';
import { CONNECTION_LIMITS, hearOutRefusedBodies } from '@server/platform/http/connection-limits';
import { answerError } from '@server/platform/http/errors';
import { finishRequestsOnClose } from '@server/platform/http/finish-requests';
import { describeRoutes } from '@server/platform/http/schemas/openapi';
import { ZOD_SCHEMAS } from '@server/platform/http/schemas/zod-schemas';
import { SECURITY_HEADERS } from '@server/platform/http/security-headers';
import { serverLog, type LogStream } from '@server/platform/http/server-log';
import { trustedProxies } from '@server/platform/network/trusted-proxies';
import { deliveryRoutes } from '@server/sales/delivery/managing/routes';
import { discountRoutes } from '@server/sales/discounts/routes';
import { invoiceRoutes } from '@server/sales/invoices/routes';
import { invoiceFileRoutes } from '@server/sales/invoices/pdf/routes';
import { paymentRoutes } from '@server/sales/payments/routes';
import { paypalRoutes } from '@server/sales/paypal/routes';
import { orderRoutes } from '@server/sales/views/routes';
import { cancellingRoutes } from '@server/selling/cancelling/routes';
import { hideAccountsFromLinks } from '@server/selling/checkout/guests/hide-account';
import { guestRoutes } from '@server/selling/checkout/guests/routes';
import { checkoutRoutes } from '@server/selling/checkout/routes';
import { counterRoutes } from '@server/selling/counter/routes';
import { proveEmail } from '@server/selling/customers/own-account/prove-email';
import { ownAccountRoutes } from '@server/selling/customers/own-account/routes';
import { customerRoutes } from '@server/selling/customers/routes';
import { deskOrderRoutes } from '@server/selling/desk-orders/routes';
import { deskRoutes } from '@server/selling/desk/routes';
import { labelRoutes } from '@server/selling/dispatch/labels/routes';
import { driverRoutes } from '@server/selling/dispatch/runs/driver/routes';
import { runRoutes } from '@server/selling/dispatch/runs/routes';
import { undoRunStep } from '@server/selling/dispatch/runs/undo-run-step';
import { shipmentRoutes } from '@server/selling/dispatch/shipments/routes';
import { editingRoutes } from '@server/selling/editing/routes';
import { kioskRoutes } from '@server/selling/kiosk/routes';
import { refundRoutes } from '@server/selling/refunding/routes';
import { trackingRoutes } from '@server/selling/dispatch/tracking/routes';
import { returnRoutes } from '@server/selling/returns/routes';
import { activityRoutes } from '@server/store/activity/routes';
import { savedViewRoutes } from '@server/store/saved-views/routes';
import { guardRequests } from './gate/gate';
import { putStaffFirst } from './gate/put-staff-first';
import { serveWebShop } from './gate/web-shop';
import type { Shop } from './shop';

export interface AppOptions {
  setupToken: string;
  rendererDir: string;
  /** What `--host` gave. If that is a name, the shop answers to it. */
  host?: string;
  /** The proxies whose forwarded headers are believed, as `--trust-proxy` lists them. */
  trustProxy?: string;
  /** Takes one line of JSON for each warning and error. */
  logStream: LogStream;
}

/** The whole HTTP interface of a shop, not yet listening. */
export async function buildApp(shop: Shop, options: AppOptions): Promise<Api> {
  const isTrustedProxy = trustedProxies(options.trustProxy);
  const { damageAlarm } = shop.backups;
  const app: Api = Fastify({
    trustProxy: isTrustedProxy,
    ...serverLog(options.logStream, (error) => damageAlarm.hear(error)),
    ...CONNECTION_LIMITS,
    schemaController: ZOD_SCHEMAS,
    bodyLimit: LIMITS.requestBytes,
    routerOptions: { maxParamLength: LIMITS.urlLength },
    frameworkErrors: (error, request, reply) =>
      answerError(error, request, reply.headers(SECURITY_HEADERS)),
  }).withTypeProvider();

  finishRequestsOnClose(app);
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw notFound('route');
  });
  hearOutRefusedBodies(app);
  guardRequests(app, shop, { host: options.host, isTrustedProxy });
  hideAccountsFromLinks(app);
  putStaffFirst(app);
  readJsonBodies(app);
  describeRoutes(app);

  app.get(
    '/api/health',
    {
      config: { access: 'public', devices: DEVICE_KINDS },
      schema: {
        summary: 'Whether the server and its database answer, and no damage is known',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await shop.db.read.selectFrom('migrations').select('version').limit(1).execute();
      const damage = damageAlarm.words;
      if (damage) throw new Refusal('database_damaged', damage);
      return { status: 'ok' as const };
    },
  );
  settingsRoutes(app, shop);
  setupRoutes(app, shop, options.setupToken);
  userRoutes(app, shop);
  passwordResetRoutes(app, shop, proveEmail);
  staffRoutes(app, shop, proveEmail);
  ownAccountRoutes(app, shop);
  mailRoutes(app, shop);
  productRoutes(app, shop);
  searchRoutes(app, shop);
  reviewRoutes(app, shop);
  const live = liveRoutes(app, shop);
  staffProductRoutes(app, shop);
  familyListRoutes(app, shop);
  productEditingRoutes(app, shop, live);
  deliveryRoutes(app, shop);
  checkoutRoutes(app, shop);
  guestRoutes(app, shop);
  customerRoutes(app, shop);
  orderRoutes(app, shop);
  deskRoutes(app, shop, live, undoRunStep);
  editingRoutes(app, shop);
  deskOrderRoutes(app, shop);
  runRoutes(app, shop);
  driverRoutes(app, shop);
  shipmentRoutes(app, shop);
  trackingRoutes(app, shop, live);
  labelRoutes(app, shop);
  exportRoutes(app, shop);
  reportRoutes(app, shop);
  activityRoutes(app, shop);
  savedViewRoutes(app, shop);
  deviceRoutes(app, shop);
  kioskRoutes(app, shop);
  discountRoutes(app, shop);
  paymentRoutes(app, shop);
  invoiceRoutes(app, shop, live);
  invoiceFileRoutes(app, shop);
  counterRoutes(app, shop);
  stockRoutes(app, shop);
  refundRoutes(app, shop);
  returnRoutes(app, shop);
  cancellingRoutes(app, shop);
  sampleRoutes(app, shop);
  paypalRoutes(app, shop);
  pictureRoutes(app, shop);
  bulkPictureRoutes(app, shop);
  importRoutes(app, shop);
  await serveWebShop(app, shop, options.rendererDir);
  return app;
}
