import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { LIMITS } from '@shared/limits';
import type { Message } from '@shared/schemas/fields';
import type { Product, ProductListQuery, ProductUpdate, Upload } from '@shared/schemas/products';
import { useCategories } from '@renderer/api/categories';
import { http } from '@renderer/api/http';
import { LOAD_ONCE, queryClient } from '@renderer/api/query-client';
import type { ListFilter } from '@renderer/list/list-params';
import { useServerList, type ServerList } from '@renderer/list/use-server-list';
import { toast } from '@renderer/state/toast';

const SORTS: NonNullable<ProductListQuery['sort']>[] = [
  'name',
  'price',
  'category',
  'countInStock',
];
const STATUS_FILTER: ListFilter = {
  name: 'status',
  label: 'Status',
  options: [
    { value: 'published', label: 'Published' },
    { value: 'draft', label: 'Draft' },
  ],
};

const pathOf = (id: string): string => `/api/products/${encodeURIComponent(id)}`;

const refreshProducts = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ['products'] });

export function useAllProducts(): ServerList<Product> {
  const { data: categories = [] } = useCategories();
  const options = categories.map((name) => ({ value: name, label: name }));
  return useServerList({
    subject: 'products',
    path: '/api/products/all',
    sorts: SORTS,
    filters: [{ name: 'category', label: 'Category', options, isOpenEnded: true }, STATUS_FILTER],
  });
}

export function useProductToEdit(id: string): UseQueryResult<Product> {
  return useQuery({
    ...LOAD_ONCE,
    queryKey: ['product-form', id],
    queryFn: async () => (await http.get<Product>(pathOf(id))).data,
    meta: { toastsError: true },
  });
}

export function useCreateProduct(): UseMutationResult<Product, Error, void> {
  return useMutation({ mutationFn: async () => (await http.post<Product>('/api/products')).data });
}

export function useUpdateProduct(id: string): UseMutationResult<unknown, Error, ProductUpdate> {
  return useMutation({
    mutationFn: (update) => http.put(pathOf(id), update),
    onSuccess() {
      toast.success('Product updated');
      void refreshProducts();
    },
  });
}

export function useCorrectStock(id: string): UseMutationResult<unknown, Error, ProductUpdate> {
  return useMutation({
    mutationFn: (counts) => http.put(`${pathOf(id)}/stock`, counts),
    onSuccess() {
      toast.success('Stock updated');
      return refreshProducts();
    },
  });
}

export function useDeleteProduct(id: string): UseMutationResult<Message, Error, void> {
  return useMutation({
    mutationFn: async () => (await http.delete<Message>(pathOf(id))).data,
    onSuccess({ message }) {
      toast.success(message);
      return refreshProducts();
    },
  });
}

async function uploadPicture(file: File): Promise<string> {
  if (file.size > LIMITS.pictureBytes) {
    throw new Error(`A picture may be at most ${LIMITS.pictureBytes / 2 ** 20} MB.`);
  }
  // No time limit: a large photo on a slow line takes minutes.
  const { data } = await http.postForm<Upload>('/api/uploads', { file }, { timeout: 0 });
  return data.secure_url;
}

/** Gives the address to save as a product's image. */
export function useUploadPicture(): UseMutationResult<string, Error, File> {
  return useMutation({
    mutationFn: uploadPicture,
    onSuccess: () => toast.success('Image uploaded successfully'),
  });
}
