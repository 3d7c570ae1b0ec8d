import { orderCode } from '@shared/order-code';
import type { UndoAnswer } from '@shared/schemas/desk';
import type { Order } from '@shared/schemas/orders';
import { http } from '@renderer/api/http';

export async function findOrder(number: number): Promise<Order | undefined> {
  const params = { query: orderCode(number) };
  return (await http.get<Order[]>('/api/orders/all', { params })).data[0];
}

export async function sendUndo(batchId: string): Promise<UndoAnswer> {
  return (await http.post<UndoAnswer>(`/api/orders/bulk/${encodeURIComponent(batchId)}/undo`)).data;
}
