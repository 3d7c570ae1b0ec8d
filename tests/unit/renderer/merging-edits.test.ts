import { expect, test } from 'vitest';
import { choiceOf } from '@shared/catalogue/product-options';
import { toDraft } from '@renderer/features/products/editor/draft/family-draft';
import { mergeDrafts } from '@renderer/features/products/editor/draft/merge-drafts';
import { shirtFamily } from '../../support/catalogue/family-drafts';

const shirt = (variants, fields = {}) => toDraft(shirtFamily(variants, fields));
const loaded = shirt({ S: {}, M: {} });
const merge = (mine, theirs, choices = {}) =>
  mergeDrafts({ loaded, mine, theirs }, { currency: 'USD', country: 'US' }, choices);
const variantsOf = ({ draft }) =>
  draft.variants.map((one) => `${choiceOf(one.options)} $${one.price} ×${one.countInStock}`);

test('changes to different fields are both kept, and one to the same field is asked about', () => {
  const mine = shirt({ S: { price: 11 }, M: { sku: 'M' } }, { name: 'Blouse' });
  const theirs = shirt({ S: { price: 12 }, M: { sku: 'M', price: 20 } }, { brand: 'Loom' });
  const { clashes, alsoChanged, draft } = merge(mine, theirs);

  expect(clashes).toMatchObject([{ label: 'Price of S', theirs: '$12.00', mine: '$11.00' }]);
  expect(alsoChanged.map(({ label }) => label)).toEqual(['Brand', 'Price of M']);
  expect(draft).toMatchObject({ name: 'Blouse', brand: 'Loom' });
  const choosing = (side) => variantsOf(merge(mine, theirs, { [clashes[0].id]: side }));
  expect(choosing('mine')).toEqual(['S $11 ×5', 'M $20 ×5']);
  expect(choosing('theirs')).toEqual(['S $12 ×5', 'M $20 ×5']);
});

test('sizes that each has added are all kept, and one that both added is there once', () => {
  const mine = shirt({ S: {}, M: {}, L: { _id: 'new-1' }, XL: { _id: 'new-2' } });
  const merged = merge(mine, shirt({ M: {}, L: {}, XXL: {} }));
  expect(merged.clashes).toEqual([]);
  expect(merged.draft.variants.map(({ key }) => key)).toEqual(['id-M', 'id-L', 'new-2', 'id-XXL']);
});

test('a price typed for a size that the other has renamed goes to the renamed one', () => {
  const merged = merge(shirt({ S: { price: 9 }, M: {} }), shirt({ Small: { _id: 'id-S' }, M: {} }));
  expect([merged.clashes, variantsOf(merged)]).toEqual([[], ['Small $9 ×5', 'M $10 ×5']]);
});

test('deleting a variant that the other has edited is asked about, and brings no stock back', () => {
  const [edited, deleted] = [shirt({ S: {}, M: { price: 15 } }), shirt({ S: {} })];
  expect(merge(deleted, edited).clashes).toMatchObject([{ theirs: 'Size: S, M', mine: 'Size: S' }]);
  expect(variantsOf(merge(edited, deleted, { variants: 'mine' }))).toEqual([
    'S $10 ×5',
    'M $15 ×0',
  ]);
  expect(variantsOf(merge(edited, deleted, { variants: 'theirs' }))).toEqual(['S $10 ×5']);
});

test('a new option on one side and a new size on the other are asked about', () => {
  const coloured = shirt({ 'S/Red': { _id: 'id-S' }, 'M/Red': { _id: 'id-M' } });
  expect(merge(coloured, shirt({ S: {}, M: {}, L: {} })).clashes).toMatchObject([
    { theirs: 'Size: S, M, L', mine: 'Size / Color: S / Red, M / Red' },
  ]);
});
