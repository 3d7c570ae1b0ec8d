import { bodyOf } from '../server/api-client';
import { ADDRESS, orderOf } from './orders';

/** Every day from nine to twelve. */
export const mornings = (capacity: number | null = null, fields = {}) => ({
  slots: [{ weekdays: [1, 2, 3, 4, 5, 6, 7], from: '09:00', to: '12:00', capacity }],
  ...fields,
});

/** Makes delivery methods and zones in a test's shop. Unless told otherwise, each serves ADDRESS. */
export function deliveryOf({ admin, customer = admin }) {
  const addMethod = (fields) => bodyOf(admin.post('/api/delivery-methods', fields));

  const offersFor = (product, fields = {}, by = customer) =>
    bodyOf(by.post('/api/delivery-offers', { ...orderOf([product, 1]), ...fields }));

  return {
    addMethod,
    addShipping: (fields = {}) =>
      addMethod({ name: 'Express', kind: 'ship', rates: [{ price: 15 }], ...fields }),
    addLocal: (fields = {}) =>
      addMethod({
        name: 'Our van',
        kind: 'local',
        postcodes: [ADDRESS.postalCode],
        rates: [{ price: 3 }],
        ...fields,
      }),
    addPickup: (fields = {}) => addMethod({ name: 'At the shop', kind: 'pickup', ...fields }),
    addZone: (fields) => bodyOf(admin.post('/api/delivery-zones', fields)),
    offersFor,

    /** The slots that the method offers for one of the product, soonest first. */
    async slotsOf(method, product, fields = {}) {
      const { offers } = await offersFor(product, fields);
      return offers.find(({ _id }) => _id === method._id)?.slots ?? [];
    },
  };
}
