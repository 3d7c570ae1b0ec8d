import { useMutation } from '@tanstack/react-query';
import { useCallback, useMemo, useState } from 'react';
import type { Family } from '@shared/schemas/families';
import { hasCode } from '@renderer/api/request-error';
import { useShop } from '@renderer/api/shop';
import { useConfirm } from '@renderer/components/use-confirm';
import { toast } from '@renderer/state/toast';
import type { Conflict, Side } from '../conflict';
import { refreshProducts } from '../products-api';
import { saveDraft, startAgain, type Editing } from './family-api';
import { isSame, toDraft, type FamilyDraft } from './family-draft';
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
  /** Set while the user has to choose between their changes and someone else's. */
  conflict: (Conflict & { resolve: (choices: Record<string, Side>) => void }) | null;
  dismissConflict: () => void;
}

export function useFamilyEditor(opened: Family): FamilyEditor {
  const { currency } = useShop();
  const confirm = useConfirm();
  const [editing, setEditing] = useState(() => ({ family: opened, draft: toDraft(opened) }));
  const { family, draft } = editing;
  const loaded = useMemo(() => toDraft(family), [family]);
  const change = useCallback<ChangeDraft>(
    (edit) => setEditing((now) => ({ ...now, draft: { ...now.draft, ...edit(now.draft) } })),
    [],
  );

  const saving = useMutation({
    mutationFn: (next: Editing) => saveDraft(next, currency),
    onSuccess(clashing) {
      if (!clashing) toast.success('Product updated');
      void refreshProducts();
    },
    onError(error, tried) {
      if (!hasCode(error, 'not_found')) {
        toast.failure(error);
        return;
      }
      confirm({
        title: 'Someone else has deleted this product',
        content: 'You can save what is in the form as a new product.',
        okText: 'Save as new',
        onConfirm: () => restarting.mutate(tried),
      });
    },
  });
  const saveAs = (next: Editing): void => {
    setEditing(next);
    saving.mutate(next);
  };
  const restarting = useMutation({ mutationFn: startAgain, onSuccess: saveAs });

  const latest = saving.data;
  const merge = (theirs: Family, choices?: Record<string, Side>) =>
    mergeDrafts({ loaded, mine: draft, theirs: toDraft(theirs) }, currency, choices);
  return {
    loaded,
    draft,
    change,
    hasChanges: !isSame(draft, loaded),
    save: () => saving.mutate(editing),
    isSaving: saving.isPending || restarting.isPending,
    isSaved: latest === null,
    conflict: latest
      ? {
          ...merge(latest),
          resolve: (choices) => saveAs({ family: latest, draft: merge(latest, choices).draft }),
        }
      : null,
    dismissConflict: saving.reset,
  };
}
