import { useMutationState } from '@tanstack/react-query';
import type { Product, StaffProduct } from '@shared/api/catalogue/products';
import { t } from '@shared/words/say';
import { mergeFields } from '@renderer/entities/edit/merge-fields';
import { useEdit, type Edit, type Saving } from '@renderer/entities/edit/use-edit';
import { refreshProducts } from '@renderer/entities/product/editing/editing-api';
import { lookUpProducts, productPath } from '@renderer/entities/product/products-api';
import { http } from '@renderer/lib/http/http';
import { toast } from '@renderer/lib/state/toast';
import type { CellKind } from './cell-kinds';

/** A typed number, and the product as it was shown when the typing began. */
export type CellEdit = Edit<StaffProduct, number>;

async function reloadCell(kind: CellKind, loaded: StaffProduct): Promise<StaffProduct> {
  const [latest] = await lookUpProducts([loaded._id]);
  if (!latest) throw new Error(t('Someone else has deleted {name}', { name: loaded.name }));
  if (kind.name === 'countInStock' && !latest.isCounted) {
    throw new Error(
      t('Someone else has changed {name}: its stock is not counted', { name: loaded.name }),
    );
  }
  return kind.reload(loaded, latest);
}

const SAVING = { mutationKey: ['product-cell'] };

/** Whether a cell is being saved or waits for a choice, and so must keep its row. */
export function useIsCellBusy(): boolean {
  return useMutationState({
    filters: SAVING,
    select: ({ state }) => state.status === 'pending' || Boolean(state.data),
  }).includes(true);
}

/** `onUnsaved` gets back an edit that failed, or that its user wants to think over. */
export function useCellSave(
  kind: CellKind,
  name: string,
  onUnsaved: (edit: CellEdit) => void,
): Saving<StaffProduct, number> {
  return useEdit<StaffProduct, number, Product>({
    ...SAVING,
    name,
    send: async ({ loaded, draft }) =>
      (await http.put<Product>(productPath(loaded._id) + kind.path, kind.toUpdate(draft, loaded)))
        .data,
    reload: (loaded) => reloadCell(kind, loaded),
    merge({ loaded, draft }, latest, choices) {
      const cells = {
        loaded: { value: loaded[kind.name] },
        mine: { value: draft },
        theirs: { value: latest[kind.name] },
      };
      const merged = mergeFields<{ value: number }>(cells, { value: kind }, choices);
      return { ...merged, draft: merged.draft.value };
    },
    onSaved(saved, { loaded, draft }) {
      if (draft !== loaded[kind.name]) toast.success(kind.saved(draft, saved));
      return refreshProducts();
    },
    onDismissed: onUnsaved,
    onError(error, edit) {
      toast.failure(error);
      onUnsaved(edit);
    },
  });
}
