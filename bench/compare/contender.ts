import type { MadeUpProduct, Row } from '../catalogue';
import type { ServerProcess } from '../server-process';

/** An answer that has arrived whole. Calling it reads it, which can wait for the clock to stop. */
export type Arrived<Content> = Promise<() => Content>;

/** All amounts in this file are cents. */
export interface ShownProduct {
  /** What a basket names it by. */
  id: string;
  slug: string;
  name: string;
  description: string;
  sku: string;
  price: number;
  isInStock: boolean;
}

export interface ShownOrder {
  id: string;
  total: number;
  isPaid: boolean;
}

export interface ShownPage<Item> {
  total: number;
  items: Item[];
}

export interface Totals {
  products: number;
  orders: number;
  /** Not every shop adds them up. */
  sales?: number;
}

export type Basket = { id: string; quantity: number }[];

/** The work that is compared. Pages count from 1. */
export interface ShopCalls {
  productPage(slug: string): Arrived<ShownProduct>;
  listing(page: number): Arrived<ShownPage<ShownProduct>>;
  search(words: string): Arrived<ShownPage<ShownProduct>>;
  /** Newest first. */
  orderList(page: number): Arrived<ShownPage<ShownOrder>>;
  dashboard(): Arrived<Totals>;
  /** From a signed-in customer's basket to a paid order. Each lane has its own customer. */
  checkOut(basket: Basket, lane: number): Arrived<ShownOrder & { itemsPrice: number }>;
  deliver(orderIds: string[]): Promise<void>;
  countDelivered(): Promise<number>;
}

export interface RunningShop {
  server: ServerProcess;
  calls: ShopCalls;
  /** Gives the processor time that it took outside the server. */
  importFile(path: string, nodeFlags?: string[]): Promise<number>;
}

/** A shop that is set up, with customers, tax, shipping and a way to pay, but has no products. */
export interface Contender {
  name: string;
  importRowOf(product: MadeUpProduct): Row;
  start(nodeFlags?: string[]): Promise<RunningShop>;
}
