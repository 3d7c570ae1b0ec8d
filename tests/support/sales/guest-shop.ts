import { startMailShop } from '../network/mail/mail-shop';
import { bodyOf } from '../server/api-client';
import { startShop } from '../server/test-shop';
import { orderOf } from './orders';

export const ADA = 'ada@example.com';

/** The headers of a caller on the nth of several networks. */
export const fromNetwork = (nth: number) => ({
  'x-forwarded-for': `198.51.100.${nth}`,
  'x-forwarded-proto': 'https',
});

async function withGuests<Shop extends Awaited<ReturnType<typeof startShop>>>(shop: Shop) {
  const mug = await shop.addProduct({ countInStock: 5000 });
  const asGuest = ({ quantity = 1, ...fields } = {}, headers = {}) =>
    shop.visitor.post(
      '/api/guest-orders',
      { ...orderOf([mug, quantity]), email: ADA, ...fields },
      headers,
    );
  return {
    ...shop,
    mug,
    asGuest,
    addGuestOrder: (fields = {}, headers = {}) => bodyOf(asGuest(fields, headers)),
    addAda: () => shop.addAccount('customer', { name: 'Ada', email: ADA }),
    asAccount: (by, fields = {}, headers = {}) =>
      by.post('/api/orders', { ...orderOf([mug, 1]), ...fields }, headers),
  };
}

export async function startGuestShop(settings = {}) {
  const shop = await startShop({ trustProxy: 'loopback' });
  await bodyOf(shop.admin.put('/api/settings', settings));
  return withGuests(shop);
}

export const startGuestMailShop = async () =>
  withGuests(await startMailShop({ publicUrl: 'https://shop.example' }));
