import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { fetchMatchingIds, type DeskFilter } from './desk-api';

export interface Selection {
  ids: string[];
  set: (ids: string[]) => void;
  toggle: (id: string) => void;
  selectAllMatching: () => void;
  isSelectingAll: boolean;
}

/**
 * The ticked orders, kept across pages and dropped with the filter. "All that match" becomes ids at
 * once, so an order that comes in between printing and delivering is in neither.
 */
export function useSelection(filter: DeskFilter): Selection {
  const scope = JSON.stringify(filter);
  const [selected, setSelected] = useState({ scope, ids: [] as string[] });
  if (selected.scope !== scope) setSelected({ scope, ids: [] });

  const { ids } = selected;
  const set = (next: string[]): void => setSelected({ scope, ids: next });
  const matching = useMutation({
    mutationFn: fetchMatchingIds,
    onSuccess: (all, asked) => setSelected({ scope: JSON.stringify(asked), ids: all }),
  });
  return {
    ids,
    set,
    toggle: (id) => set(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    selectAllMatching: () => matching.mutate(filter),
    isSelectingAll: matching.isPending,
  };
}
