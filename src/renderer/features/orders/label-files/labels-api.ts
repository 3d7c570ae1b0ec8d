import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type {
  LabelFile,
  LabelFileRequest,
  LayoutFields,
  LayoutUpdate,
  SavedLayout,
} from '@shared/api/delivery/labels';
import type { Message } from '@shared/api/rules/fields';
import { t } from '@shared/words/say';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { RequestError } from '@renderer/lib/http/request-error';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';
const LAYOUTS = '/api/label-layouts';
const pathOf = (id: string): string => `${LAYOUTS}/${encodeURIComponent(id)}`;

const layoutsQuery = {
  queryKey: ['label-layouts'],
  queryFn: async () => (await http.get<SavedLayout[]>(LAYOUTS)).data,
  staleTime: 0,
};

export const useLayouts = (): UseQueryResult<SavedLayout[]> => useQuery(layoutsQuery);

export async function fetchLayout(id: string | undefined): Promise<SavedLayout> {
  const layout = (await queryClient.query(layoutsQuery)).find(({ _id }) => _id === id);
  if (!layout) throw new RequestError(t('Layout not found'), 'not_found');
  return layout;
}

export const usePresets = (): UseQueryResult<LayoutFields[]> =>
  useQuery({
    queryKey: ['label-presets'],
    queryFn: async () => (await http.get<LayoutFields[]>(`${LAYOUTS}/presets`)).data,
    gcTime: 0,
  });

export const guessLayout = async (file: File): Promise<LayoutFields> =>
  (await http.postForm<LayoutFields>(`${LAYOUTS}/guess`, { file })).data;

/** A refusal often means that a colleague was quicker, so the layouts are fetched again either way. */
async function thenRefresh<Answer>(request: Promise<{ data: Answer }>): Promise<Answer> {
  try {
    return (await request).data;
  } finally {
    await queryClient.invalidateQueries({ queryKey: layoutsQuery.queryKey });
  }
}

/** With no id it is a new one. */
export const saveLayout = (id: string | undefined, fields: LayoutUpdate): Promise<SavedLayout> =>
  thenRefresh(
    id ? http.put<SavedLayout>(pathOf(id), fields) : http.post<SavedLayout>(LAYOUTS, fields),
  );

export const deleteLayout = (id: string, loaded: LayoutFields): Promise<Message> =>
  thenRefresh(http.delete<Message>(pathOf(id), { data: { loaded } }));

export const requestLabelFile = async (
  request: LabelFileRequest,
  signal?: AbortSignal,
): Promise<LabelFile> =>
  (await http.post<LabelFile>('/api/orders/label-file', request, { signal, timeout: 0 })).data;

/** Gives false if the save dialog was cancelled. The bytes never pass through a text, which has one encoding. */
export async function saveLabelFile({
  name,
  base64,
}: NonNullable<LabelFile['file']>): Promise<boolean> {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const isSaved = await platform.saveFile({ name, bytes });
  if (isSaved) toast.success(t('Saved {name}', { name }));
  return isSaved;
}
