import { useMutation } from '@tanstack/react-query';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Family } from '@shared/api/catalogue/families';
import { isSame } from '@shared/api/rules/edited-fields';
import { t } from '@shared/words/say';
import { useEdit } from '@renderer/entities/edit/use-edit';
import { refreshProducts } from '@renderer/entities/product/editing/editing-api';
import { useShop } from '@renderer/entities/shop/shop-api';
import { hasCode } from '@renderer/lib/http/request-error';
import { toast } from '@renderer/lib/state/toast';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { reloadFamily, sendFamily, startAgain, type FamilyEdit } from './family-api';
import { toDraft, type FamilyDraft } from './family-draft';
import { mergeDrafts } from './merge-drafts';

/** Takes a function that gives the parts to replace. */
export type ChangeDraft = (change: (draft: FamilyDraft) => Partial<FamilyDraft>) => void;

export interface FamilyEditor {
  loaded: FamilyDraft;
  draft: FamilyDraft;
  change: ChangeDraft;
  hasChanges: boolean;
  save: () => void;
  isSaving: boolean;
  isSaved: boolean;
  conflictDialog: ReactNode;
}

export function useFamilyEditor(opened: Family): FamilyEditor {
  const shop = useShop();
  const confirm = useConfirm();
  const [editing, setEditing] = useState(() => ({ loaded: opened, draft: toDraft(opened) }));
  const { loaded: family, draft } = editing;
  const loaded = useMemo(() => toDraft(family), [family]);
  const change = useCallback<ChangeDraft>(
    (edit) => setEditing((now) => ({ ...now, draft: { ...now.draft, ...edit(now.draft) } })),
    [],
  );

  const saving = useEdit<Family, FamilyDraft, unknown>({
    name: family.name,
    send: sendFamily,
    reload: reloadFamily,
    merge: (edit, latest, choices) =>
      mergeDrafts(
        { loaded: toDraft(edit.loaded), mine: edit.draft, theirs: toDraft(latest) },
        shop,
        choices,
      ),
    onResolved: setEditing,
    onSaved() {
      toast.success(t('Product updated'));
      void refreshProducts();
    },
    onError(error, tried) {
      if (!hasCode(error, 'not_found')) {
        toast.failure(error);
        return;
      }
      confirm({
        title: t('Someone else has deleted this product'),
        content: t('You can save what is in the form as a new product.'),
        okText: t('Save as new'),
        onConfirm: () => restarting.mutate(tried),
      });
    },
  });
  const restarting = useMutation({
    mutationFn: startAgain,
    onSuccess(next: FamilyEdit) {
      setEditing(next);
      saving.save(next);
    },
  });

  return {
    loaded,
    draft,
    change,
    hasChanges: !isSame(draft, loaded),
    save: () => saving.save(editing),
    isSaving: saving.underWay !== undefined || restarting.isPending,
    isSaved: saving.isSaved,
    conflictDialog: saving.conflictDialog,
  };
}
