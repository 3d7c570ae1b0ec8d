import type { AxiosRequestConfig } from 'axios';
import type { Order, OrderAnswer } from '@shared/api/sales/orders';
import type { PayLink, PayPalKey, PayPalOrderId } from '@shared/api/sales/payments';
import { orderPath } from '@renderer/entities/order/orders-api';
import { http } from '@renderer/lib/http/http';

/** An order, and who pays it: the holder of its pay link, or else the signed-in user. */
export interface Payer {
  orderId: string;
  linkToken?: string;
}

const as = ({ linkToken }: Payer): AxiosRequestConfig =>
  linkToken === undefined ? {} : { headers: { Authorization: `Bearer ${linkToken}` } };

export const getOrder = async (payer: Payer): Promise<Order> =>
  (await http.get<Order>(orderPath(payer.orderId), as(payer))).data;

export const getPayPalKey = async (payer: Payer): Promise<PayPalKey> =>
  (await http.get<PayPalKey>('/api/keys/paypal', as(payer))).data;

export const createPayPalOrder = async (payer: Payer): Promise<string> =>
  (await http.post<PayPalOrderId>(`${orderPath(payer.orderId)}/paypal-orders`, {}, as(payer))).data
    .id;

export const payOrder = async (payer: Payer, id: string): Promise<OrderAnswer> =>
  (await http.put<OrderAnswer>(`${orderPath(payer.orderId)}/pay`, { id }, as(payer))).data;

export const createPayLink = async (payer: Payer): Promise<PayLink> =>
  (await http.post<PayLink>(`${orderPath(payer.orderId)}/pay-link`)).data;
