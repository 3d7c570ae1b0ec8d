import { isSame } from '@shared/api/rules/edited-fields';
import { choiceOf, combinationKey, optionsOf } from '@shared/catalogue/product-options';
import { t } from '@shared/words/say';
import { mergeFields, type Choices, type Conflict } from '@renderer/entities/edit/merge-fields';
import type { Merged, Side } from '@renderer/entities/edit/merge-fields';
import { arrange } from './edit-options';
import { deletedFrom, layoutOf } from './family-draft';
import type { FamilyDraft, VariantDraft } from './family-draft';
import { familyWords, variantWords, type Units } from './field-words';

/** A family as it was opened, as it is in this form, and as someone else has since saved it. */
type Three<Value> = Record<Side | 'loaded', Value>;

interface Merging extends Conflict {
  choices: Choices;
}

/** Merges a family's own fields, then which variants there are, then each variant's fields. */
export function mergeDrafts(
  drafts: Three<FamilyDraft>,
  units: Units,
  choices: Choices = {},
): Merged<FamilyDraft> {
  const three = { ...drafts, mine: withTheirKeys(drafts) };
  const { draft: fields, clashes, alsoChanged } = mergeFields(three, familyWords(), choices);
  const layout = mergeLayouts(three, { clashes, alsoChanged, choices });

  const variants = layout.variants.map((variant) => {
    const [loaded, mine, theirs] = [three.loaded, three.mine, three.theirs].map((draft) =>
      variantIn(draft, variant.key),
    );
    if (!theirs) return withoutOldStock(variant, loaded);
    if (!mine) return variant;
    const part = { id: variant.key, label: choiceOf(variant.options) };
    const merged = mergeFields({ loaded, mine, theirs }, variantWords(units), choices, part);
    clashes.push(...merged.clashes);
    alsoChanged.push(...merged.alsoChanged);
    return { ...merged.draft, key: variant.key, options: variant.options };
  });
  return { draft: { ...fields, options: layout.options, variants }, clashes, alsoChanged };
}

/** Deleting wrote its stock off, and some may have been sold before. Only a typed count stays. */
export const withoutOldStock = (variant: VariantDraft, loaded?: VariantDraft): VariantDraft =>
  variant.countInStock && variant.countInStock === loaded?.countInStock
    ? { ...variant, countInStock: 0 }
    : variant;

const variantIn = (draft: FamilyDraft, key: string): VariantDraft | undefined =>
  draft.variants.find((variant) => variant.key === key);

/** A combination that both added is one variant, as when the answer to a save was lost. */
function withTheirKeys({ loaded, mine, theirs }: Three<FamilyDraft>): FamilyDraft {
  const added = deletedFrom(theirs, loaded);
  const keys = new Map(added.map(({ key, options }) => [combinationKey(options), key]));
  const variants = mine.variants.map((variant) => {
    const key = !variantIn(loaded, variant.key) && keys.get(combinationKey(variant.options));
    return key ? { ...variant, key } : variant;
  });
  return { ...mine, variants };
}

/** Decides which variants there are, and their options. */
function mergeLayouts(three: Three<FamilyDraft>, merging: Merging): FamilyDraft {
  const { loaded, mine, theirs } = three;
  const hasChanged = (side: FamilyDraft): boolean => !isSame(layoutOf(side), layoutOf(loaded));
  const [isMineNew, isTheirsNew] = [hasChanged(mine), hasChanged(theirs)];
  if (isSame(layoutOf(mine), layoutOf(theirs))) return mine;

  const change = { id: 'variants', label: t('Variants'), theirs: describeLayout(theirs) };
  const losesWork = deletesEdited(loaded, mine, theirs) || deletesEdited(loaded, theirs, mine);
  if (!losesWork && !isTheirsNew) return mine;
  const both = losesWork ? null : isMineNew ? joinLayouts(three) : theirs;
  if (both) {
    merging.alsoChanged.push(change);
    return both;
  }
  merging.clashes.push({ ...change, mine: describeLayout(mine) });
  return three[merging.choices[change.id] ?? 'mine'];
}

/** Whether one side deletes a variant that the other has edited. */
const deletesEdited = (loaded: FamilyDraft, one: FamilyDraft, other: FamilyDraft): boolean =>
  deletedFrom(loaded, one).some((old) => {
    const edited = variantIn(other, old.key);
    return edited && !isSame({ ...edited, options: old.options }, old);
  });

/** Possible where each side has only added, deleted or reordered variants. */
function joinLayouts({ loaded, mine, theirs }: Three<FamilyDraft>): FamilyDraft | null {
  const names = (draft: FamilyDraft): unknown => draft.variants[0]?.options.map(({ name }) => name);
  const keepsOptions = (side: FamilyDraft): boolean =>
    isSame(names(side), names(loaded)) &&
    side.variants.every(({ key, options }) =>
      isSame(options, variantIn(loaded, key)?.options ?? options),
    );
  if (!keepsOptions(mine) || !keepsOptions(theirs)) return null;

  const gone = new Set(deletedFrom(loaded, theirs).map(({ key }) => key));
  const added = deletedFrom(theirs, loaded).filter(({ key }) => !variantIn(mine, key));
  const variants = [...mine.variants.filter(({ key }) => !gone.has(key)), ...added];
  const combinations = new Set(variants.map(({ options }) => combinationKey(options)));
  const isSound = variants.length > 0 && combinations.size === variants.length;
  return isSound ? { ...mine, ...arrange(mine, optionsOf(variants), variants) } : null;
}

function describeLayout({ options, variants }: FamilyDraft): string {
  const names = options.flatMap(({ name, values }) => (values.length > 0 ? name : []));
  if (names.length === 0) return t('One product, without options');
  return `${names.join(' / ')}: ${variants.map((one) => choiceOf(one.options)).join(', ')}`;
}
