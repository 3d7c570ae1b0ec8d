import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Family } from '@shared/schemas/families';
import type { Product } from '@shared/schemas/products';
import { http } from '@renderer/api/http';
import { productPath } from '@renderer/api/products';
import { LOAD_ONCE } from '@renderer/api/query-client';
import { hasCode } from '@renderer/api/request-error';
import { countBeforeSales } from '../conflict';
import { createDraft } from '../products-api';
import { asProductUpdate, toDraft, toUpdate, type FamilyDraft } from './family-draft';
import { mergeDrafts, withoutOldStock } from './merge-drafts';

const familyPath = (id: string): string => `/api/families/${encodeURIComponent(id)}`;

const fetchFamily = async (id: string): Promise<Family> =>
  (await http.get<Family>(familyPath(id))).data;

export function useFamilyOf(productId: string): UseQueryResult<Family> {
  return useQuery({
    ...LOAD_ONCE,
    queryKey: ['product-form', productId],
    queryFn: async () =>
      fetchFamily((await http.get<Product>(productPath(productId))).data.familyId),
    meta: { toastsError: true },
  });
}

/** A draft, and the family that it was made from. */
export interface Editing {
  family: Family;
  draft: FamilyDraft;
}

function send({ family, draft }: Editing): Promise<unknown> {
  const update = toUpdate(draft, family);
  const single = asProductUpdate(update, family);
  return single
    ? http.put(productPath(single.id), single.update)
    : http.put(familyPath(family._id), update);
}

/** An import that is under way may get in between more than once. */
const ATTEMPTS = 4;

/**
 * Saves the draft, together with whatever others have changed meanwhile. If that clashes with it,
 * nothing is saved, and the family is given as it is now.
 */
export async function saveDraft(
  { family, draft }: Editing,
  currency: string,
  attempt = 1,
): Promise<Family | null> {
  try {
    await send({ family, draft });
    return null;
  } catch (error) {
    // A product that is gone may have left its family behind, with other variants.
    if (!hasCode(error, 'edit_conflict', 'not_found') || attempt === ATTEMPTS) throw error;
  }
  const latest = beforeSales(family, await fetchFamily(family._id));
  const drafts = { loaded: toDraft(family), mine: draft, theirs: toDraft(latest) };
  const merged = mergeDrafts(drafts, currency);
  if (merged.clashes.length > 0) return latest;
  return saveDraft({ family: latest, draft: merged.draft }, currency, attempt + 1);
}

function beforeSales(family: Family, latest: Family): Family {
  const variants = latest.variants.map((variant) => {
    const loaded = family.variants.find(({ _id }) => _id === variant._id);
    return loaded ? { ...variant, countInStock: countBeforeSales(loaded, variant) } : variant;
  });
  return { ...latest, variants };
}

/** For a family that someone has deleted: the same draft, on a new one. */
export async function startAgain({ family, draft }: Editing): Promise<Editing> {
  const loaded = toDraft(family).variants;
  const variants = draft.variants.map((variant) =>
    withoutOldStock(
      variant,
      loaded.find(({ key }) => key === variant.key),
    ),
  );
  return {
    family: await fetchFamily((await createDraft()).familyId),
    draft: { ...draft, variants },
  };
}
