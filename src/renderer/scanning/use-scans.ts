import { useEffect, useEffectEvent } from 'react';
import { listenForScans } from './listen-for-scans';

/** Says whether it took the code. If nobody does, the keys stay where they were typed. */
type Taker = (code: string) => boolean;

const takers: Taker[] = [];
let stopListening: (() => void) | undefined;

/** Hears scans while the component is shown: the latest one first, and a fallback last. */
export function useScans(take: Taker, { isFallback = false } = {}): void {
  const takeLatest = useEffectEvent(take);
  useEffect(() => {
    const taker: Taker = (code) => takeLatest(code);
    takers.splice(isFallback ? takers.length : 0, 0, taker);
    if (takers.length === 1) {
      stopListening = listenForScans((code) => takers.some((each) => each(code)));
    }
    return () => {
      takers.splice(takers.indexOf(taker), 1);
      if (takers.length === 0) stopListening?.();
    };
  }, [isFallback]);
}
