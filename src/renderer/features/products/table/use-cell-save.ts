import { useMutation, useMutationState, type UseMutationResult } from '@tanstack/react-query';
import type { StaffProduct } from '@shared/schemas/products';
import { http } from '@renderer/api/http';
import { lookUpProducts, productPath } from '@renderer/api/products';
import { hasCode } from '@renderer/api/request-error';
import { toast } from '@renderer/state/toast';
import { refreshProducts } from '../products-api';
import type { CellKind } from './cell-kinds';

export interface CellEdit {
  value: number;
  /** The product as it was shown when the typing began. */
  loaded: StaffProduct;
}

/** Gives null once saved. If someone else was first, gives the product as they left it. */
async function saveCell(kind: CellKind, { value, loaded }: CellEdit): Promise<StaffProduct | null> {
  try {
    await http.put(productPath(loaded._id) + kind.path, kind.toUpdate(value, loaded));
    return null;
  } catch (error) {
    if (!hasCode(error, 'edit_conflict')) throw error;
    const [latest] = await lookUpProducts([loaded._id]);
    if (!latest || (kind.name === 'countInStock' && !latest.isCounted)) throw error;
    const theirs = kind.reload(loaded, latest);
    // Both may have typed the same, or the answer to an earlier try was lost.
    return theirs[kind.name] === value ? null : theirs;
  }
}

const SAVING = { mutationKey: ['product-cell'] };

/** Whether a cell is being saved or waits for a choice, and so must keep its row. */
export function useIsCellBusy(): boolean {
  return useMutationState({
    filters: SAVING,
    select: ({ state }) => state.status === 'pending' || Boolean(state.data),
  }).includes(true);
}

export function useCellSave(
  kind: CellKind,
): UseMutationResult<StaffProduct | null, Error, CellEdit> {
  return useMutation({
    ...SAVING,
    gcTime: 0,
    mutationFn: (edit) => saveCell(kind, edit),
    onSuccess(theirs) {
      // The cell cannot ask if the click that saved it also left the page.
      if (theirs) toast.error(`Not saved: someone else has changed ${theirs.name}`);
      else toast.success(`${kind.label} updated`);
      return refreshProducts();
    },
  });
}
