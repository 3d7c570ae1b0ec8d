import { addDays, isoDay } from '@shared/time/dates';
import { bodyOf } from '../server/api-client';
import { ADDRESS, startShop } from '../server/test-shop';
import { faultsIn } from './order-rules';

export const lineOf = ({ _id }, quantity = 1, price = undefined) => ({ _id, quantity, price });

/**
 * Gives a test's shop a clerk who may take 20.00 off, a caller with no account, and ten bikes of
 * 100.00. Tax adds 15%, and shipping 10.00. Unless told otherwise, an order is one bike, collected.
 */
export async function addDesk(shop) {
  const { admin } = shop;
  const clerk = await shop.addAccount('staff', { name: 'Cleo', discountLimit: 20 });
  const bike = await shop.addProduct({ name: 'Bike', price: 100 });
  const addCaller = (fields = {}) =>
    bodyOf(admin.post('/api/customers', { name: 'Ida Berg', email: 'ida@example.com', ...fields }));
  const caller = await addCaller();
  const typed = (fields = {}) => ({ customerId: caller._id, lines: [lineOf(bike)], ...fields });
  const send = (fields = {}, by = clerk, headers = {}) =>
    by.post('/api/desk-orders', typed(fields), headers);
  const dayIn = (days: number) => addDays(isoDay(shop.server.shop.now(), 'UTC'), days);

  return {
    ...shop,
    clerk,
    bike,
    caller,
    addCaller,
    typed,
    send,
    dayIn,
    shipped: { shippingAddress: ADDRESS },
    price: (fields = {}, by = clerk) => bodyOf(by.post('/api/desk-orders/price', typed(fields))),
    place: async (fields = {}, by = clerk) => (await bodyOf(send(fields, by))).order,
    timelineOf: ({ _id }) => bodyOf(admin.get(`/api/orders/${_id}/timeline`)),
    step: (action: string, { _id }, fields = {}) =>
      bodyOf(clerk.post('/api/orders/bulk', { action, ids: [_id], ...fields })),
    async salesSoFar() {
      const path = `/api/reports/sales?from=${dayIn(-60)}&to=${dayIn(0)}`;
      return (await bodyOf(admin.get(path))).total.net;
    },
    faults: () => faultsIn(shop.server.shop.db),
  };
}

export const startDeskShop = async () => addDesk(await startShop());

/** Of a refusal. */
export const reasonOf = async (answer) => {
  const { status, body } = await answer;
  return `${status} ${body.message}`;
};
