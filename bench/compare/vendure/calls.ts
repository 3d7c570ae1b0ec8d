import assert from 'node:assert/strict';
import type { Send } from '../../http-client';
import { PAGE_SIZES } from '../../page-sizes';
import { ADDRESS } from '../../seed-store';
import type { ShopCalls, ShownOrder, ShownProduct } from '../contender';
import { dataOf, OR_REFUSAL, queryOf } from './graphql';

export interface VendureStore {
  adminToken: string;
  customerTokens: string[];
  /** Kept from each checkout, so that a delivery need not look them up. */
  linesOfOrder: Map<string, Line[]>;
}

type Line = { orderLineId: string; quantity: number };
type Texts = Pick<ShownProduct, 'slug' | 'name' | 'description'>;
type Variant = { id: string; sku: string; price: number; stockLevel: string };
type Hit = Omit<ShownProduct, 'price'> & { price: { value: number } };
type Order = { id: string; state: string; totalWithTax: number };
type List<Item = never> = { totalItems: number; items: Item[] };

const PRODUCT = `query ($slug: String!) { product(slug: $slug) {
  id slug name description featuredAsset { preview } facetValues { name }
  variants { id sku price stockLevel options { name } } } }`;

const SEARCH = `query ($input: SearchInput!) { search(input: $input) { totalItems items {
  id: productVariantId slug name: productName description sku isInStock: inStock facetValueIds
  productAsset { preview } price { ... on SinglePrice { value } } } } }`;

/** As in Shopdesk's list, each order comes with its lines and payments. */
const ORDERS = `query ($skip: Int, $take: Int) {
  orders(options: { skip: $skip, take: $take, sort: { id: DESC } }) { totalItems items {
    id code state orderPlacedAt currencyCode totalWithTax shippingWithTax
    lines { quantity unitPrice taxRate productVariant { id name sku } }
    payments { id method amount createdAt }
    customer { id firstName lastName emailAddress }
    shippingAddress { fullName streetLine1 city postalCode country } } } }`;

/** Its core has no sum of sales. */
const DASHBOARD = `{ customers(options: { take: 1 }) { totalItems }
  orders(options: { take: 1 }) { totalItems } products(options: { take: 1 }) { totalItems } }`;

/** Mutations run in turn, so a checkout takes two requests, as Shopdesk's does. */
const PLACE = `mutation ($items: [AddItemInput!]!, $address: CreateAddressInput!) {
  addItemsToOrder(inputs: $items) { errorResults { ${OR_REFUSAL} } }
  setOrderShippingAddress(input: $address) { ${OR_REFUSAL} }
  setOrderShippingMethod(shippingMethodId: [1]) { ${OR_REFUSAL} }
  transitionOrderToState(state: "ArrangingPayment") { ... on Order { totalWithTax } ${OR_REFUSAL} } }`;

const PAY = `mutation { order: addPaymentToOrder(input: { method: "terminal", metadata: {} }) {
  ... on Order { id code state subTotal totalWithTax lines { orderLineId: id quantity } }
  ${OR_REFUSAL} } }`;

const DELIVERED = `{
  orders(options: { take: 1, filter: { state: { eq: "Delivered" } } }) { totalItems } }`;

const { fullName, address: streetLine1, city, postalCode } = ADDRESS;
const address = { fullName, streetLine1, city, postalCode, countryCode: 'US' };

const orderOf = ({ id, state, totalWithTax }: Order): ShownOrder => ({
  id,
  total: totalWithTax,
  isPaid: state === 'PaymentSettled',
});

export function callsOf(send: Send, store: VendureStore): ShopCalls {
  const visitor = queryOf(send, 'shop');
  const admin = queryOf(send, 'admin', store.adminToken);

  async function search(input: object): ReturnType<ShopCalls['search']> {
    const take = PAGE_SIZES.products;
    // Grouping by product is several times as slow, and each product has only one variant.
    const answer = await visitor(SEARCH, { input: { ...input, take } });
    return () => {
      const { totalItems, items } = (dataOf(answer) as { search: List<Hit> }).search;
      return { total: totalItems, items: items.map((hit) => ({ ...hit, price: hit.price.value })) };
    };
  }

  /** Sends the mutations as one request, and gives the id of each one's fulfilment. */
  async function fulfilments(mutations: string[]): Promise<string[]> {
    const fields = mutations.map(
      (mutation, index) => `n${index}: ${mutation} { ... on Fulfillment { id } ${OR_REFUSAL} }`,
    );
    const data = dataOf(await admin(`mutation { ${fields.join(' ')} }`));
    return Object.values(data as Record<string, { id: string }>).map(({ id }) => id);
  }

  function fulfil(orderId: string): string {
    const lines = store.linesOfOrder.get(orderId)?.map((line) => {
      return `{ orderLineId: ${line.orderLineId}, quantity: ${line.quantity} }`;
    });
    assert(lines);
    const handler =
      '{ code: "manual-fulfillment", arguments: [{ name: "method", value: "Post" }] }';
    return `addFulfillmentToOrder(input: { lines: [${lines.join()}], handler: ${handler} })`;
  }

  return {
    async productPage(slug) {
      const answer = await visitor(PRODUCT, { slug });
      return () => {
        const { product } = dataOf(answer) as { product: Texts & { variants: [Variant] } };
        const [variant] = product.variants;
        return { ...product, ...variant, isInStock: variant.stockLevel === 'IN_STOCK' };
      };
    },
    listing: (page) => search({ skip: (page - 1) * PAGE_SIZES.products }),
    search: (term) => search({ term }),
    async orderList(page) {
      const take = PAGE_SIZES.orders;
      const answer = await admin(ORDERS, { skip: (page - 1) * take, take });
      return () => {
        const { totalItems, items } = (dataOf(answer) as { orders: List<Order> }).orders;
        return { total: totalItems, items: items.map(orderOf) };
      };
    },
    async dashboard() {
      const answer = await admin(DASHBOARD);
      return () => {
        const { products, orders } = dataOf(answer) as Record<'products' | 'orders', List>;
        return { products: products.totalItems, orders: orders.totalItems };
      };
    },
    async checkOut(basket, lane) {
      const customer = queryOf(send, 'shop', store.customerTokens[lane]);
      const items = basket.map(({ id, quantity }) => ({ productVariantId: id, quantity }));
      dataOf(await customer(PLACE, { items, address }));
      const paid = await customer(PAY);
      return () => {
        const { order } = dataOf(paid) as { order: Order & { subTotal: number; lines: Line[] } };
        store.linesOfOrder.set(order.id, order.lines);
        return { ...orderOf(order), itemsPrice: order.subTotal };
      };
    },
    async deliver(orderIds) {
      const ids = await fulfilments(orderIds.map(fulfil));
      await fulfilments(
        ids.map((id) => `transitionFulfillmentToState(id: ${id}, state: "Delivered")`),
      );
    },
    countDelivered: async () =>
      (dataOf(await admin(DELIVERED)) as { orders: List }).orders.totalItems,
  };
}
