import { useEffect } from 'react';
import type { LiveMessage, Progress } from '@shared/schemas/live';
import { platform } from '@renderer/platform/current';
import { createStore } from '@renderer/state/store';
import { followFeed } from './follow-feed';
import { isLive } from './is-live';
import { refreshTopics } from './refresh-topics';
import { whileWatched } from './while-watched';

/** How far this user's bulk action or undo has come. */
export const workProgress = createStore<Progress | null>(null);

/** Keeps a member of staff's screens up to date, and tells them of each new order. */
export function useLiveUpdates(token: string): void {
  // One tab listens even while hidden, since that is when a notification is of use.
  useEffect(() => whileWatched((stop) => void follow(token, stop), 'new orders'), [token]);
}

async function follow(token: string, stop: AbortSignal): Promise<void> {
  let knownNumber: number | undefined;

  function onMessage(message: LiveMessage): void {
    if (message.type === 'progress') {
      workProgress.set(message.done < message.total ? message : null);
      return;
    }
    void refreshTopics(message.topics);
    announceOrders(knownNumber ?? message.latestOrderNumber, message.latestOrderNumber);
    knownNumber = message.latestOrderNumber;
  }

  // Without the line, the end of the work would go unheard.
  const unsubscribe = isLive.subscribe(() => workProgress.set(null));
  await followFeed({ path: '/api/live', token, onMessage }, stop);
  unsubscribe();
  workProgress.set(null);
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
