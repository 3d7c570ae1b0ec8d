import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Product } from '@shared/api/catalogue/products';
import type { Customer } from '@shared/api/people/customers';
import type { Order } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { listedTotalOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { customerPage } from '@renderer/entities/customer/customers-api';
import { describeCustomer } from '@renderer/entities/customer/describe-customer';
import { customerOf } from '@renderer/entities/order/order-names';
import { http } from '@renderer/lib/http/http';
import { deskRoute, productEditRoute } from '@renderer/lib/navigation/route-to';

export interface Place {
  label: string;
  path: string;
}

export interface FoundRecord extends Place {
  group: string;
  hint: string;
}

const EACH_KIND = 5;

export function useFoundRecords(query: string, isAdmin: boolean): UseQueryResult<FoundRecord[]> {
  return useQuery({
    queryKey: ['palette', query],
    queryFn: ({ signal }) => (query ? findRecords(query, isAdmin, signal) : []),
    gcTime: 0,
  });
}

async function findRecords(
  query: string,
  isAdmin: boolean,
  signal: AbortSignal,
): Promise<FoundRecord[]> {
  async function find<Row>(path: string, words = query): Promise<Row[]> {
    const params = { query: words, pageSize: EACH_KIND };
    return (await http.get<Row[]>(path, { params, signal })).data;
  }

  const [numbered, orders, products, customers] = await Promise.all([
    /^\d+$/.test(query) ? find<Order>('/api/orders/all', `#${query}`) : [],
    find<Order>('/api/orders/all'),
    find<Product>('/api/products/all'),
    find<Customer>('/api/customers'),
  ]);

  const records = [
    ...[...numbered, ...orders].map(orderRecord),
    ...customers.map(customerRecord),
    ...products.map((product) => productRecord(product, isAdmin)),
  ];
  return [...new Map(records.map((record) => [record.path, record])).values()];
}

const orderRecord = (order: Order): FoundRecord => ({
  group: t('Orders'),
  label: `#${order.number} ${customerOf(order)}`,
  hint: formatMoney(listedTotalOf(order), order.currency),
  path: deskRoute({ open: order._id }),
});

const customerRecord = (customer: Customer): FoundRecord => ({
  group: t('Customers'),
  label: customer.name,
  hint: describeCustomer(customer),
  path: customerPage(customer._id),
});

const productRecord = ({ _id, name, options, sku }: Product, isAdmin: boolean): FoundRecord => ({
  group: t('Products'),
  label: name,
  hint: wordLine({ name, options }).details || sku,
  path: isAdmin ? productEditRoute(_id) : `/admin/productlist?query=${encodeURIComponent(name)}`,
});
