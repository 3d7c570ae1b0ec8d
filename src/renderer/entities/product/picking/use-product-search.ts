import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '@shared/errors/message-of';
import { t } from '@shared/words/say';
import { play } from '@renderer/entities/scanning/sounds/scan-sounds';
import { typedIn, type Scan } from '@renderer/entities/scanning/reading/scan';
import { getPaged, http } from '@renderer/lib/http/http';
import type { Product } from '@shared/api/catalogue/products';
import { useSettled } from '@renderer/lib/state/use-settled';

const PAUSE_MS = 150;
const MOST_LISTED = 30;

/** `3*tube` is three of what `tube` finds. */
function readEntry(text: string): { quantity: number; words: string } {
  const [, count, words = ''] = /^(?:([1-9]\d{0,3})\s*\*)?(.*)$/.exec(text.trim()) ?? [];
  return { quantity: Number(count ?? 1), words: words.trim() };
}

const withCode = async (code: string): Promise<Product[]> =>
  (await http.get<Product[]>('/api/products/scan', { params: { code } })).data;

/** The products that have this very code or, if none has, those that the words describe. */
const matchesOf = (words: string) =>
  queryOptions({
    queryKey: ['products', 'picker', words],
    queryFn: async () => {
      const search = { query: words, withDrafts: false, pageSize: MOST_LISTED };
      const [coded, named] = await Promise.all([
        withCode(words),
        getPaged<Product>('/api/products/suggestions', search),
      ]);
      return coded.length > 0 ? { items: coded, total: coded.length } : named;
    },
    gcTime: 0,
  });

interface ProductSearch {
  text: string;
  type: (text: string) => void;
  /** Undefined until those of the text have come. */
  matches: { items: Product[]; total: number } | undefined;
  problem: string | undefined;
  choose: (product: Product) => void;
  /** Takes the best match of the text, and waits for it if need be. */
  chooseFirst: () => void;
  takeScan: (scan: Scan) => void;
}

export function useProductSearch(
  onPick: (product: Product, quantity: number, isScanned: boolean) => void,
): ProductSearch {
  const [text, setText] = useState('');
  const [miss, setMiss] = useState<string>();
  const { quantity, words } = readEntry(text);
  const settled = useSettled(words, PAUSE_MS);
  const { data, error } = useQuery({ ...matchesOf(settled), enabled: settled !== '' });
  const queryClient = useQueryClient();

  // An answer that comes late goes to the form as it is by then.
  const latest = useRef(onPick);
  useEffect(() => {
    latest.current = onPick;
  });
  const turns = useRef(Promise.resolve());

  function type(typed: string): void {
    setText(typed);
    setMiss(undefined);
  }

  /** In the order of asking, so that nobody has to wait before typing the next one. */
  function inTurn({ code, isTyped }: Scan, find: () => Promise<Product[]>, count: number): void {
    turns.current = turns.current
      .then(async () => {
        const [first, second] = await find();
        if (!isTyped) play(first ? 'done' : 'failed');
        if (!first) setMiss(t('No product on sale matches {code}', { code }));
        else if (second) setText(code);
        else latest.current(first, count, !isTyped);
      })
      .catch((failure: unknown) => setMiss(messageOf(failure)));
  }

  const fetchMatches = async (query: string): Promise<Product[]> =>
    (await queryClient.query(matchesOf(query))).items;

  return {
    text,
    type,
    matches: words !== '' && settled === words ? data : undefined,
    problem: miss ?? (words === '' ? undefined : error?.message),
    choose(product) {
      type('');
      onPick(product, quantity, false);
    },
    chooseFirst() {
      if (words === '') return;
      type('');
      inTurn(typedIn(words), async () => (await fetchMatches(words)).slice(0, 1), quantity);
    },
    takeScan(scan) {
      setMiss(undefined);
      const find = async (): Promise<Product[]> => {
        const { items, confirmGuess } = await scan.find(withCode);
        if (items.length > 0 && !confirmGuess) return items;
        // A very quick typist passes for a scanner, but a name seldom has a digit.
        return /\d/.test(scan.code) ? [] : fetchMatches(scan.code);
      };
      inTurn(scan, find, 1);
    },
  };
}
