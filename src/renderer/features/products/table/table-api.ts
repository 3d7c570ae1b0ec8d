import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
} from '@tanstack/react-query';
import type {
  FamilyListQuery,
  FamilySummary,
  SelectedFamily,
} from '@shared/api/catalogue/family-list';
import type {
  ProductBulkAnswer,
  ProductChange,
  UndoRequest,
} from '@shared/api/catalogue/product-bulk';
import { PRODUCT_GAPS, STOCK_LEVELS } from '@shared/api/catalogue/product-terms';
import type { StaffProduct } from '@shared/api/catalogue/products';
import { messageOf } from '@shared/errors/message-of';
import { t } from '@shared/words/say';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import { refreshProducts, useAllCategories } from '@renderer/entities/product/editing/editing-api';
import { lookUpProducts } from '@renderer/entities/product/products-api';
import { http, underKey } from '@renderer/lib/http/http';
import { toast } from '@renderer/lib/state/toast';
import type { RowSource } from '@renderer/ui/list/bulk/use-steady-rows';
import { namedFilter, type ListFilter, type ListQuery } from '@renderer/ui/list/list-params';
import { useServerList, type ServerList } from '@renderer/ui/list/use-server-list';

const SORTS: NonNullable<FamilyListQuery['sort']>[] = [
  'name',
  'price',
  'category',
  'brand',
  'countInStock',
];

const fixedFilters = (): ListFilter[] => [
  namedFilter('status', t('Status'), ['published', 'draft'], {
    published: t('Published'),
    draft: t('Draft'),
  }),
  namedFilter('stock', t('Stock'), STOCK_LEVELS, {
    in: t('In stock'),
    low: t('Low stock'),
    out: t('Out of stock'),
    uncounted: t('Not counted'),
  }),
  namedFilter('missing', t('Missing|detail of a product'), PRODUCT_GAPS, {
    price: t('No price'),
    image: t('No picture'),
    category: t('No category'),
    sku: t('No SKU'),
    barcode: t('No barcode'),
  }),
];

const openEnded = (name: string, label: string, values: string[] = []): ListFilter => ({
  name,
  label,
  options: values.map((value) => ({ value, label: value })),
  isOpenEnded: true,
});

export function useFamilyList(): ServerList<FamilySummary> {
  const categories = useAllCategories();
  const brands = useQuery({
    queryKey: ['products', 'all-brands'],
    queryFn: async () => (await http.get<string[]>('/api/products/all/brands')).data,
    meta: { toastsError: true },
  });
  return useServerList({
    subject: 'products',
    path: '/api/families',
    sorts: SORTS,
    filters: [
      openEnded('category', t('Category'), categories.data),
      openEnded('brand', t('Brand'), brands.data),
      ...fixedFilters(),
    ],
  });
}

/** A row that is held in its place keeps its variants too, though they no longer pass the filter. */
export const HELD_FAMILIES: RowSource<FamilySummary> = {
  keyOf: ({ productIds }) => productIds.join(),
  async lookUp(held) {
    const asked = { productIds: held.flatMap(({ productIds }) => productIds) };
    const { data } = await http.post<FamilySummary[]>('/api/families/lookup', asked);
    return held.flatMap(({ _id, productIds, foundId }) => {
      const latest = data.find((family) => family._id === _id);
      return latest ? { ...latest, productIds, foundId } : [];
    });
  },
};

export function useVariants(ids: string[]): Map<string, StaffProduct> {
  const { data = [] } = useQuery({
    queryKey: ['products', 'variants', ids],
    queryFn: ({ signal }) => lookUpProducts(ids, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { toastsError: true },
  });
  return new Map(data.map((product) => [product._id, product]));
}

export const selectFamilies = async (filter: ListQuery): Promise<SelectedFamily[]> =>
  (await http.post<SelectedFamily[]>('/api/families/selection', { filter })).data;

const BULK_PATH = '/api/products/bulk';

interface BulkChange {
  change: ProductChange;
  ids: string[];
}

export function useBulkPlan(request: BulkChange | null): Preview<BulkChange, ProductBulkAnswer> {
  return usePreview(request, async (asked, signal) => {
    const dryRun = { ...asked, dryRun: true };
    return (await http.post<ProductBulkAnswer>(BULK_PATH, dryRun, { signal })).data;
  });
}

/** Takes a change back, but for products that have been changed again since. */
export async function undoBulkChange(requests: UndoRequest[]): Promise<void> {
  try {
    let count = 0;
    for (const request of requests) {
      count += (await http.post<ProductBulkAnswer>(BULK_PATH, request, { timeout: 0 })).data.skipped
        .length;
    }
    toast.success(
      count === 0
        ? t('The change was undone')
        : t(
            'The change was undone, but for {count, plural, one {# product that has} other {# products that have}} changed since',
            { count },
          ),
    );
  } catch (error) {
    toast.error(messageOf(error));
  }
  await refreshProducts();
}

type BulkRun = BulkChange & { seen?: string; key: string };

export function useBulkChange(): UseMutationResult<ProductBulkAnswer, Error, BulkRun> {
  return useMutation({
    async mutationFn({ key, ...body }) {
      // Thousands of products may take longer than a page's request is given.
      const options = { ...underKey(key), timeout: 0 };
      return (await http.post<ProductBulkAnswer>(BULK_PATH, body, options)).data;
    },
    onSettled: refreshProducts,
  });
}
