import assert from 'node:assert/strict';
import { times, type MadeUpProduct } from '../catalogue';
import { sum } from '../figures';
import type { Visit } from '../load';
import { PAGE_SIZES } from '../page-sizes';
import { seededPick, shuffled } from '../seeded-pick';
import type { Arrived, ShopCalls, ShownOrder, ShownPage, ShownProduct } from './contender';

/** Ways to ask for a product that mean the same to every shop. They take turns. */
const SEARCHES: ((wanted: MadeUpProduct) => string)[] = [
  ({ kind }) => kind,
  ({ material, kind }) => `${material} ${kind}`,
  ({ model }) => model,
  ({ name }) => name,
];

const visitOf =
  <Content>(call: (lane: number) => Arrived<Content>, check: (content: Content) => void): Visit =>
  async (lane) => {
    const read = await call(lane);
    return () => check(read());
  };

const pagesOf = (count: number, pageSize: number): number[] =>
  shuffled(
    times(Math.ceil(count / pageSize), (index) => index + 1),
    'pages',
  );

/** The visits of each measure, the same for every shop, and what one shop must answer to them. */
export class Workload {
  /** The paid orders, as their checkouts were answered. */
  readonly orders = new Map<string, ShownOrder>();
  /** By slug. The listing teaches them. */
  readonly #ids = new Map<string, string>();
  readonly #bySlug: Map<string, MadeUpProduct>;

  constructor(readonly catalogue: MadeUpProduct[]) {
    this.#bySlug = new Map(catalogue.map((product) => [product.slug, product]));
  }

  #checkProduct(shown: ShownProduct): void {
    const product = this.#bySlug.get(shown.slug);
    assert(product, `${shown.slug} is not in the catalogue.`);
    for (const field of ['name', 'description', 'sku', 'price'] as const) {
      assert.equal(shown[field], product[field]);
    }
    assert(shown.isInStock);
  }

  productPage(calls: ShopCalls, { slug }: MadeUpProduct): Visit {
    return visitOf(
      () => calls.productPage(slug),
      (shown) => {
        assert.equal(shown.slug, slug);
        this.#checkProduct(shown);
      },
    );
  }

  productPages(calls: ShopCalls): Visit[] {
    return shuffled(this.catalogue, 'products').map((each) => this.productPage(calls, each));
  }

  /** A shop may list from the first product imported, or from the last. */
  listings(calls: ShopCalls): Visit[] {
    const slugs = this.catalogue.map(({ slug }) => slug);
    const reversed = slugs.toReversed();
    const size = PAGE_SIZES.products;
    return pagesOf(slugs.length, size).map((page) =>
      visitOf(
        () => calls.listing(page),
        ({ total, items }) => {
          const start = (page - 1) * size;
          const order = items[0]?.slug === slugs[start] ? slugs : reversed;
          assert.equal(total, slugs.length);
          assert.deepEqual(
            items.map(({ slug }) => slug),
            order.slice(start, start + size),
          );
          for (const item of items) {
            this.#checkProduct(item);
            this.#ids.set(item.slug, item.id);
          }
        },
      ),
    );
  }

  searches(calls: ShopCalls): Visit[] {
    const named = new Map<string, number>();
    for (const words of this.catalogue.flatMap((product) => SEARCHES.map((ask) => ask(product)))) {
      named.set(words, (named.get(words) ?? 0) + 1);
    }
    return shuffled(this.catalogue, 'searches').map((product, index) => {
      const words = SEARCHES[index % SEARCHES.length]?.(product) ?? '';
      return visitOf(
        () => calls.search(words.toLowerCase()),
        (found) => this.#checkFound(found, words, named.get(words) ?? NaN),
      );
    });
  }

  /** Shops rank differently, but each must put the products with the words in their name first. */
  #checkFound({ total, items }: ShownPage<ShownProduct>, words: string, named: number): void {
    assert(total >= named, `"${words}" found ${total} of ${named} products.`);
    assert.equal(items.length, Math.min(total, PAGE_SIZES.products));
    for (const item of items) this.#checkProduct(item);
    const hits = items.filter(({ name }) => name.toLowerCase().includes(words.toLowerCase()));
    assert(hits.length >= Math.min(named, items.length), `"${words}" found other products.`);
  }

  searchForLast(calls: ShopCalls): Visit {
    const last = this.catalogue.at(-1);
    assert(last);
    return visitOf(
      () => calls.search(last.sku),
      ({ items }) => assert.equal(items[0]?.slug, last.slug),
    );
  }

  /** Each basket has two products: one of the first, and two of the second. */
  checkouts(calls: ShopCalls, count: number): Visit[] {
    const pick = seededPick(`baskets after ${this.orders.size}`);
    return times(count, () => {
      const first = pick(this.catalogue);
      let second = first;
      while (second === first) second = pick(this.catalogue);
      const basket = [first, second].map(({ slug }, index) => ({
        id: this.#ids.get(slug) ?? '',
        quantity: index + 1,
      }));
      return visitOf(
        (lane) => calls.checkOut(basket, lane),
        ({ itemsPrice, ...order }) => {
          assert.equal(itemsPrice, first.price + 2 * second.price);
          assert(order.isPaid && order.total > itemsPrice && !this.orders.has(order.id));
          this.orders.set(order.id, order);
        },
      );
    });
  }

  orderLists(calls: ShopCalls): Visit[] {
    const size = PAGE_SIZES.orders;
    const pageOfOrder = new Map<string, number>();
    return pagesOf(this.orders.size, size).map((page) =>
      visitOf(
        () => calls.orderList(page),
        ({ total, items }) => {
          assert.equal(total, this.orders.size);
          assert.equal(items.length, Math.min(size, total - (page - 1) * size));
          for (const order of items) {
            assert.deepEqual(order, this.orders.get(order.id));
            assert.equal(pageOfOrder.get(order.id) ?? page, page, 'An order is on two pages.');
            pageOfOrder.set(order.id, page);
          }
        },
      ),
    );
  }

  dashboard(calls: ShopCalls): Visit {
    const sold = sum([...this.orders.values()].map(({ total }) => total));
    return visitOf(
      () => calls.dashboard(),
      ({ products, orders, sales }) => {
        assert.deepEqual([products, orders], [this.catalogue.length, this.orders.size]);
        if (sales !== undefined) assert.equal(sales, sold);
      },
    );
  }
}
