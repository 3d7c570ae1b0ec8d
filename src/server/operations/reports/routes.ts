import {
  dayRangeQuery,
  endOfDayQuery,
  endOfDaySchema,
  lowStockQuery,
  lowStockSchema,
  salesReportSchema,
  waitingWorkSchema,
} from '@shared/api/operations/reports';
import { summarySchema } from '@shared/api/sales/orders';
import { accountOf } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Api } from '@server/platform/http/api';
import { csvResponse, sendCsv } from '@server/platform/sheets/csv/csv-file';
import { exportAccounts } from './accounts-file';
import { getEndOfDay } from './end-of-day';
import { getLowStock } from './low-stock';
import { getSalesReport } from './sales-report';
import { getSummary } from './summary';
import { countWaitingWork } from './waiting-work';

export function reportRoutes(app: Api, shop: Context): void {
  const { read } = shop.db;

  app.get(
    '/api/orders/summary',
    {
      config: { access: 'admin' },
      schema: { summary: "The dashboard's figures", response: { 200: summarySchema } },
    },
    () => getSummary(read),
  );

  app.get(
    '/api/reports/sales',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Sales over time, and by channel, category and product',
        querystring: dayRangeQuery,
        response: { 200: salesReportSchema },
      },
    },
    ({ query }) => getSalesReport(read, query),
  );

  app.get(
    '/api/reports/end-of-day',
    {
      config: { access: 'staff' },
      schema: {
        summary: "One day's money by payment method and device",
        querystring: endOfDayQuery,
        response: { 200: endOfDaySchema },
      },
    },
    ({ query }) => getEndOfDay(read, query.day),
  );

  app.get(
    '/api/reports/low-stock',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The products that are running out',
        querystring: lowStockQuery,
        response: { 200: lowStockSchema },
      },
    },
    ({ query }) => getLowStock(read, query),
  );

  app.get(
    '/api/reports/waiting-work',
    {
      config: { access: 'staff' },
      schema: {
        summary: "The counts in the workspace's sidebar",
        response: { 200: waitingWorkSchema },
      },
    },
    () => countWaitingWork(read, shop.now()),
  );

  app.get(
    '/api/reports/accounts',
    {
      config: { access: 'admin' },
      schema: {
        summary: "The accountant's CSV: a row for each sale, change, return, refund and payment",
        querystring: dayRangeQuery,
        response: csvResponse,
      },
    },
    async (request, reply) => {
      const { from, to } = request.query;
      const file = await exportAccounts(shop, { from, to }, accountOf(request));
      return sendCsv(reply, `accounts-${from}-to-${to}`, file);
    },
  );
}
