import type {
  Family,
  FamilyUpdate,
  FamilyVariant,
  VariantUpdate,
} from '@shared/api/catalogue/families';
import type { ProductUpdate } from '@shared/api/catalogue/products';
import { isSame } from '@shared/api/rules/edited-fields';
import { LIMITS } from '@shared/api/rules/limits';
import { optionsOf, valueOf, type FamilyOption } from '@shared/catalogue/product-options';
import { placeholderSlug } from '@shared/catalogue/slugs';
import { msg } from '@shared/words/phrase';
import { say } from '@shared/words/say';

/** What can be typed for one variant. An empty number field is null. */
export interface VariantFields extends Pick<
  FamilyVariant,
  | 'image'
  | 'taxRate'
  | 'isCounted'
  | 'sku'
  | 'barcode'
  | 'lowStockThreshold'
  | 'allowsBackorder'
  | 'expectedOn'
  | 'weight'
> {
  price: number | null;
  countInStock: number | null;
  isPublished: boolean;
}

export interface VariantDraft extends VariantFields, Pick<FamilyVariant, 'options'> {
  /** A saved variant's id. A new one has a key of the form's own. */
  key: string;
}

export type FamilyFields = Omit<Family, '_id' | 'version' | 'variants'>;

/** An option counts once it has a value. */
export interface VariantsDraft {
  options: FamilyOption[];
  variants: VariantDraft[];
}

/** What the product form holds. */
export type FamilyDraft = FamilyFields & VariantsDraft;

/** Stands in where an import gave a variant no value for one of the family's options. */
const ANY_VALUE = msg('Any|value of an option');

export function toDraft({ _id, version, ...family }: Family): FamilyDraft {
  const names = optionsOf(family.variants).map(({ name }) => name);
  const variants = family.variants.map((variant): VariantDraft => {
    const { image, taxRate, isCounted, sku, barcode, lowStockThreshold } = variant;
    const { allowsBackorder, expectedOn, weight } = variant;
    return {
      ...{ image, taxRate, isCounted, sku, barcode, lowStockThreshold },
      ...{ allowsBackorder, expectedOn, weight },
      key: variant._id,
      options: names.map((name) => ({
        name,
        value: valueOf(variant.options, name) || say(ANY_VALUE),
      })),
      price: variant.price || null,
      countInStock: isCounted ? variant.countInStock : null,
      isPublished: variant.status === 'published' || variant.awaitsPrice,
    };
  });
  // A variant's own picture need not be in the stored gallery, but it is edited there.
  const own = variants.map(({ image }) => image);
  const pictures = own.length === 1 ? [...own, ...family.images] : [...family.images, ...own];
  return {
    ...family,
    slug: family.slug === placeholderSlug(_id) ? '' : family.slug,
    images: [...new Set(pictures)].filter(Boolean).slice(0, LIMITS.galleryPictures),
    options: optionsOf(variants),
    variants,
  };
}

/** The variants and their options, in order. */
export const layoutOf = ({ variants }: FamilyDraft): unknown =>
  variants.map(({ key, options }) => [key, options]);

/** The saved variants that the draft no longer has. */
export const deletedFrom = (loaded: VariantsDraft, draft: VariantsDraft): VariantDraft[] =>
  loaded.variants.filter(({ key }) => !draft.variants.some((variant) => variant.key === key));

function changed<Fields extends object>(now: Fields, old: Partial<Fields> = {}): Partial<Fields> {
  const entries = Object.entries(now).filter(
    ([name, value]) => !isSame(value, old[name as keyof Fields]),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

/** Only what differs from the family as it was read. */
export function toUpdate(draft: FamilyDraft, family: Family): FamilyUpdate {
  const loaded = toDraft(family);
  const { options, variants, ...fields } = changed(draft, loaded);
  const hasNewLayout = !isSame(layoutOf(draft), layoutOf(loaded));

  const updates = draft.variants.map((variant) => {
    const saved = family.variants.find(({ _id }) => _id === variant.key);
    const old = loaded.variants.find(({ key }) => key === variant.key);
    const { key, options, price, countInStock, isPublished, ...rest } = changed(variant, old);
    const update: VariantUpdate = { ...rest, _id: saved?._id };
    if (hasNewLayout) update.options = variant.options;
    // The server would otherwise choose the pictures to suit the new gallery.
    if (fields.images) update.image = variant.image;
    if (price !== undefined) update.price = price ?? 0;
    if (countInStock !== undefined || rest.isCounted) {
      update.countInStock = variant.countInStock ?? 0;
      update.loadedCountInStock = saved?.countInStock;
    }
    // A new variant without a price is saved as a draft rather than refused.
    const awaitsPrice = !saved && isPublished && !variant.price;
    if (isPublished !== undefined && !awaitsPrice) {
      update.status = isPublished ? 'published' : 'draft';
    }
    return update;
  });
  return {
    ...fields,
    ...(!draft.slug && { slug: '' }),
    version: family.version,
    variants: updates,
  };
}

/** The same update for the product's own route, if the family is one product and stays so. */
export function asProductUpdate(
  { variants = [], ...fields }: FamilyUpdate,
  { variants: saved }: Family,
): { id: string; update: ProductUpdate } | null {
  const [product] = saved;
  const { _id, options, ...changes } = variants[0] ?? {};
  if (saved.length > 1 || variants.length > 1 || !product || _id !== product._id || options)
    return null;
  return { id: _id, update: { ...fields, ...changes } };
}

/** Sets fields on the variants that pass the test. */
export const setOn =
  (isMeant: (variant: VariantDraft) => boolean, fields: Partial<VariantFields>) =>
  (draft: FamilyDraft): Partial<FamilyDraft> => ({
    variants: draft.variants.map((one) => (isMeant(one) ? { ...one, ...fields } : one)),
  });
