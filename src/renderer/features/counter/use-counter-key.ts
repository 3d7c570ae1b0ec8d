import { useShortcuts } from '@renderer/commands/use-shortcuts';

/** A key that works in fields too, since one of them always has the focus, but not in a dialog. */
export function useCounterKey(key: string, run: () => void): void {
  function onKeyDown({ repeat, target }: KeyboardEvent): void {
    const isInDialog = target instanceof Element && target.closest('.ant-modal-root');
    if (!repeat && !isInDialog) run();
  }
  useShortcuts({ [key.toLowerCase()]: onKeyDown }, { isEverywhere: true });
}
