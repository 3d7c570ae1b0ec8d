import { messageOf } from '@shared/message-of';
import type { Product } from '@shared/schemas/products';
import { http } from '@renderer/api/http';
import { createStore, type Store } from '@renderer/state/store';
import { play, type Sound } from './scan-sounds';

export interface Notice {
  tone: 'success' | 'warning' | 'danger';
  text: string;
}

export const done = (text: string): Notice => ({ tone: 'success', text });
export const warning = (text: string): Notice => ({ tone: 'warning', text });
export const refused = (text: string): Notice => ({ tone: 'danger', text });

const SOUNDS: Record<Notice['tone'], Sound> = {
  success: 'done',
  warning: 'unpaid',
  danger: 'failed',
};

const MOST_MATCHES = 20;

export type Outcome = Notice | null;

/** The scans of one screen: their turns, what the last one came to, and the question it raised. */
export interface ScanSession {
  notice: Store<Outcome>;
  /** The products that a scan may have meant, until one is chosen. */
  choices: Store<Product[]>;
  /** One at a time and in order, so a payment that is scanned waits for the item before it. */
  inTurn: (work: () => Outcome | Promise<Outcome>) => void;
  lookUp: (code: string) => Promise<Product[]>;
  search: (words: string) => Promise<Product[]>;
  /** Takes the one product that was found, or asks which of several. */
  offer: (text: string, products: Product[]) => Outcome | Promise<Outcome>;
  /** With no product, it drops the question. */
  choose: (product?: Product) => Outcome | Promise<Outcome>;
  /** Answers the question by a number, from 1. */
  pick: (number: number) => Outcome | Promise<Outcome>;
  reset: () => void;
}

export const QUESTION_IS_OPEN = refused('Choose one of the products below first');

export function createScanSession(options: {
  withDrafts: boolean;
  take: (product: Product) => Outcome | Promise<Outcome>;
}): ScanSession {
  const { withDrafts, take } = options;
  const notice = createStore<Outcome>(null);
  const choices = createStore<Product[]>([]);
  let queue = Promise.resolve();

  const fetchProducts = async (path: string, params: object): Promise<Product[]> =>
    (await http.get<Product[]>(path, { params })).data;

  const choose: ScanSession['choose'] = (product) => {
    choices.set([]);
    return product ? take(product) : null;
  };

  return {
    notice,
    choices,
    choose,
    inTurn(work) {
      queue = queue
        .then(work)
        .catch((error: unknown) => refused(messageOf(error)))
        .then((outcome) => {
          const isNews = outcome !== notice.get() || outcome?.tone === 'danger';
          notice.set(outcome);
          if (outcome && isNews) play(SOUNDS[outcome.tone]);
        })
        .catch(reportError);
    },
    lookUp: (code) =>
      fetchProducts(withDrafts ? '/api/stock/scan' : '/api/products/scan', { code }),
    search: (query) =>
      fetchProducts('/api/products/all', {
        query,
        status: withDrafts ? undefined : 'published',
        pageSize: MOST_MATCHES,
      }),
    offer(text, products) {
      if (choices.get().length > 0) return QUESTION_IS_OPEN;
      const [first, second] = products;
      if (!first) return refused(`No product ${withDrafts ? '' : 'on sale '}matches ${text}`);
      if (!second) return take(first);
      choices.set(products);
      return warning(`Several products match ${text}. Which is it?`);
    },
    pick(number) {
      const product = choices.get()[number - 1];
      return product ? choose(product) : refused(`There is no choice ${number}`);
    },
    reset() {
      choices.set([]);
      notice.set(null);
    },
  };
}
