import { useEffect, useRef, type RefObject } from 'react';
import { useShortcuts } from '@renderer/commands/use-shortcuts';
import type { OpenOrder } from './use-open-order';
import type { Selection } from './use-selection';

const ROW = 'tr[data-row-key]';

const rowsOf = (desk: HTMLElement | null): HTMLElement[] => [
  ...(desk?.querySelectorAll<HTMLElement>(ROW) ?? []),
];

function focusRow(row: HTMLElement): void {
  row.querySelector<HTMLElement>('td:last-child :is(a, button)')?.focus({ preventScroll: true });
  row.scrollIntoView({ block: 'nearest' });
}

/** The row that has the focus is the cursor, so Tab, the pointer and a screen reader all agree. */
export function useDeskKeys(
  desk: RefObject<HTMLElement | null>,
  selection: Selection,
  panel: OpenOrder,
): void {
  const focusedRow = (): HTMLElement | null => document.activeElement?.closest(ROW) ?? null;

  const move = (step: 1 | -1) => (event: KeyboardEvent) => {
    const rows = rowsOf(desk.current);
    const from = focusedRow();
    const to = rows[from ? rows.indexOf(from) + step : 0];
    if (!to) return;
    focusRow(to);
    if (event.shiftKey) {
      const passed = [from, to].flatMap((row) => row?.dataset.rowKey ?? []);
      selection.set([...new Set([...selection.ids, ...passed])]);
    }
  };

  // Closing the panel leaves the cursor on the order that it showed last.
  const lastOpenId = useRef(panel.id);
  useEffect(() => {
    const row = rowsOf(desk.current).find(({ dataset }) => dataset.rowKey === lastOpenId.current);
    if (row && !panel.id) focusRow(row);
    lastOpenId.current = panel.id;
  }, [desk, panel.id]);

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
