import type { UndoAnswer } from '@shared/schemas/desk';
import { http } from '@renderer/api/http';

export async function sendUndo(batchId: string): Promise<UndoAnswer> {
  return (await http.post<UndoAnswer>(`/api/orders/bulk/${encodeURIComponent(batchId)}/undo`)).data;
}
