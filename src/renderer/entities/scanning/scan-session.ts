import type { Product } from '@shared/api/catalogue/products';
import { messageOf } from '@shared/errors/message-of';
import { orderNumberIn } from '@shared/orders/order-code';
import { t } from '@shared/words/say';
import { getPaged, http, type Paged } from '@renderer/lib/http/http';
import { createStore, type Store } from '@renderer/lib/state/store';
import { commandIn } from './command-codes';
import type { Found, Scan } from './reading/scan';
import { play, type Sound } from './sounds/scan-sounds';

export interface Notice {
  tone: 'success' | 'warning' | 'danger';
  text: string;
  /** The state that it tells of, if it is true only for as long as that lasts. */
  about?: string;
  /** In place of its tone's. */
  sound?: Sound;
}

export const done = (text: string): Notice => ({ tone: 'success', text });
export const warning = (text: string): Notice => ({ tone: 'warning', text });
export const refused = (text: string): Notice => ({ tone: 'danger', text });

const SOUNDS: Record<Notice['tone'], Sound> = {
  success: 'done',
  warning: 'unpaid',
  danger: 'failed',
};

const MATCHES_TO_A_PAGE = 100;

export type Outcome = Notice | null;
type Work = () => Outcome | Promise<Outcome>;

/** A product's code that was scanned in vain. */
export interface Miss {
  code: string;
  notice: Notice;
}

/** The scans of one screen: their turns, what the last one came to, and the question it raised. */
export interface ScanSession {
  /** What stands in the field. */
  text: Store<string>;
  notice: Store<Outcome>;
  /** Whoever scans looks at the goods, so these stay until they are dismissed or scanned anew. */
  misses: Store<Miss[]>;
  /** The products that a scan may have meant, until one is chosen. */
  choices: Store<Product[]>;
  /** One at a time and in order, so a payment that is scanned waits for the item before it. */
  inTurn: (work: Work) => void;
  /** The same for the work that a scan asks for. */
  read: (scan: Scan, work: Work) => void;
  lookUp: (scan: Scan) => Promise<Found<Product>>;
  search: (words: string, page?: number) => Promise<Paged<Product>>;
  /** Takes the one product that was found, or asks which was meant. Typed text may be a name. */
  offer: (scan: Scan, found: Found<Product>) => Promise<Outcome>;
  /** With no product, it drops the question. */
  choose: (product?: Product) => Outcome | Promise<Outcome>;
  /** Answers the question by a number, from 1. */
  pick: (number: number) => Outcome | Promise<Outcome>;
  dismissMisses: () => void;
  reset: () => void;
}

export const questionIsOpen = (): Notice => refused(t('Choose one of the products below first'));

/** A slow scanner passes for a typist, but a name that is typed seldom has a digit. */
const isProductCode = (scan: Scan): boolean =>
  (!scan.isTyped || /\d/.test(scan.code)) && !scan.as(commandIn) && !scan.as(orderNumberIn);

export function createScanSession(options: {
  withDrafts: boolean;
  take: (product: Product) => Outcome | Promise<Outcome>;
}): ScanSession {
  const { withDrafts, take } = options;
  const text = createStore('');
  const notice = createStore<Outcome>(null);
  const misses = createStore<Miss[]>([]);
  const choices = createStore<Product[]>([]);
  let queue = Promise.resolve();
  let onChosen: Found<Product>['confirmGuess'];

  function inTurn(work: Work, code?: string): void {
    queue = queue
      .then(work)
      .catch((error: unknown) => refused(messageOf(error)))
      .then((outcome) => {
        const isNews = outcome !== notice.get() || outcome?.tone === 'danger';
        notice.set(outcome);
        if (code) noteMiss(code, outcome);
        if (outcome && isNews) play(outcome.sound ?? SOUNDS[outcome.tone]);
      })
      .catch(reportError);
  }

  function noteMiss(code: string, outcome: Outcome): void {
    const others = misses.get().filter((miss) => miss.code !== code);
    misses.set(outcome?.tone === 'danger' ? [...others, { code, notice: outcome }] : others);
  }

  function dismissMisses(): void {
    if (misses.get().some((miss) => miss.notice === notice.get())) notice.set(null);
    misses.set([]);
  }

  const choose: ScanSession['choose'] = (product) => {
    if (product && choices.get().includes(product)) onChosen?.(product);
    choices.set([]);
    return product ? take(product) : null;
  };

  const search: ScanSession['search'] = (query, page) =>
    getPaged('/api/products/suggestions', { query, withDrafts, page, pageSize: MATCHES_TO_A_PAGE });

  return {
    text,
    notice,
    misses,
    choices,
    choose,
    search,
    dismissMisses,
    inTurn: (work) => inTurn(work),
    read: (scan, work) => inTurn(work, isProductCode(scan) ? scan.code : undefined),
    lookUp: (scan) =>
      scan.find(async (code) => {
        const path = withDrafts ? '/api/stock/scan' : '/api/products/scan';
        return (await http.get<Product[]>(path, { params: { code } })).data;
      }),
    async offer({ code, isTyped }, { items: products, confirmGuess }) {
      if (choices.get().length > 0) return questionIsOpen();
      const isName = isTyped && products.length === 0;
      const { items, total } = isName
        ? await search(code)
        : { items: products, total: products.length };
      const [first, second] = items;
      if (!first) {
        return refused(
          withDrafts
            ? t('No product matches {code}', { code })
            : t('No product on sale matches {code}', { code }),
        );
      }
      if (!second && !confirmGuess) return take(first);
      if (total > items.length) {
        // Back in the field, the words can be added to, and its suggestions go through all matches.
        text.set(text.get() || code);
        return warning(
          t('{total, number} products match {code}. Add a word, or choose one.', { total, code }),
        );
      }
      choices.set(items);
      onChosen = confirmGuess;
      return warning(
        confirmGuess
          ? t(
              'No product matches {code}, but the scanner may have mistyped it. Did you scan this?',
              { code },
            )
          : t('Several products match {code}. Which is it?', { code }),
      );
    },
    pick(number) {
      const product = choices.get()[number - 1];
      return product ? choose(product) : refused(t('There is no choice {number}', { number }));
    },
    reset() {
      text.set('');
      choices.set([]);
      misses.set([]);
      notice.set(null);
    },
  };
}
