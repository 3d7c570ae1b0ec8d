import { useEffect } from 'react';
import { queryClient } from '@renderer/api/query-client';
import { platform } from '@renderer/platform/current';
import { createStore } from '@renderer/state/store';
import { followLiveFeed } from './live-feed';
import { refreshTopics } from './refresh-topics';

/** False while changes made elsewhere cannot reach this window. */
export const isLive = createStore(true);

/** How far this user's bulk action or undo has come. */
export const workProgress = createStore<{ done: number; total: number } | null>(null);

/** Keeps a member of staff's screens up to date, and tells them of each new order. */
export function useLiveUpdates(token: string): void {
  useEffect(() => {
    const stopping = new AbortController();
    let knownNumber: number | undefined;

    void followLiveFeed(token, stopping.signal, {
      message(message) {
        if (message.type === 'progress') {
          workProgress.set(message.done < message.total ? message : null);
          return;
        }
        isLive.set(true);
        void refreshTopics(message.topics);
        announceOrders(knownNumber ?? message.latestOrderNumber, message.latestOrderNumber);
        knownNumber = message.latestOrderNumber;
      },
      drop() {
        // The session may have ended, or its user may no longer be staff.
        if (isLive.get()) void queryClient.invalidateQueries({ queryKey: ['users', 'me'] });
        isLive.set(false);
        workProgress.set(null);
      },
    });
    return () => {
      stopping.abort();
      workProgress.set(null);
    };
  }, [token]);
}

/** It names no customer, since a notification can show on a locked screen. */
function announceOrders(known: number, latest: number): void {
  const count = latest - known;
  if (count <= 0) return;
  platform.notify({
    title: count === 1 ? 'New order' : `${count} new orders`,
    body: count === 1 ? `#${latest}` : `#${known + 1} to #${latest}`,
    route: '/admin/orderlist',
  });
}
