import type {
  Customer,
  ErasurePlan,
  ErasureRequest,
  MergePlan,
  MergeRequest,
} from '@shared/api/people/customers';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { pathOfCustomer } from '@renderer/entities/customer/customers-api';
import { http } from '@renderer/lib/http/http';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';

export const sendMerge = async (id: string, request: Partial<MergeRequest>): Promise<MergePlan> =>
  (await http.post<MergePlan>(`${pathOfCustomer(id)}/merge`, request)).data;

export const sendErasure = async (
  id: string,
  request: Partial<ErasureRequest>,
): Promise<ErasurePlan> =>
  (await http.post<ErasurePlan>(`${pathOfCustomer(id)}/erase`, request)).data;

export async function saveDataOf({ _id, name: person }: Customer): Promise<void> {
  const { data } = await http.post<unknown>(`${pathOfCustomer(_id)}/export`);
  const name = `${person.slice(0, LIMITS.shopNameLength)}.json`;
  const bytes = new TextEncoder().encode(JSON.stringify(data, null, 2));
  if (await platform.saveFile({ name, bytes })) toast.success(t('Saved {name}', { name }));
}
