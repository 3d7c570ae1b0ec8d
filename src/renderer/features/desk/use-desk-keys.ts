import type { RefObject } from 'react';
import { useShortcuts } from '@renderer/commands/use-shortcuts';
import type { OpenOrder } from './use-open-order';
import type { Selection } from './use-selection';

const ROW = 'tr[data-row-key]';

/** The row that has the focus is the cursor, so Tab, the pointer and a screen reader all agree. */
export function useDeskKeys(
  desk: RefObject<HTMLElement | null>,
  selection: Selection,
  panel: OpenOrder,
): void {
  const focusedRow = (): HTMLElement | null => document.activeElement?.closest(ROW) ?? null;

  const move = (step: 1 | -1) => (event: KeyboardEvent) => {
    const rows = [...(desk.current?.querySelectorAll<HTMLElement>(ROW) ?? [])];
    const from = focusedRow();
    const to = rows[from ? rows.indexOf(from) + step : 0];
    if (!to) return;
    to.querySelector<HTMLElement>('td:last-child :is(a, button)')?.focus({ preventScroll: true });
    to.scrollIntoView({ block: 'nearest' });
    if (event.shiftKey) {
      const passed = [from, to].flatMap((row) => row?.dataset.rowKey ?? []);
      selection.set([...new Set([...selection.ids, ...passed])]);
    }
  };

  useShortcuts(
    panel.id
      ? { j: panel.next, k: panel.previous }
      : {
          j: move(1),
          k: move(-1),
          x() {
            const id = focusedRow()?.dataset.rowKey;
            if (id) selection.toggle(id);
          },
          '/': () => desk.current?.querySelector<HTMLElement>('input[type=search]')?.focus(),
          'mod+a': selection.selectAllMatching,
          escape: selection.ids.length > 0 && (() => selection.set([])),
        },
  );
}
