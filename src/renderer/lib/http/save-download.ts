import type { AxiosRequestConfig } from 'axios';
import { t } from '@shared/words/say';
import { platform } from '@renderer/lib/platform/current';
import { toast } from '@renderer/lib/state/toast';
import { http } from './http';

/** Fetches a file from the server, byte for byte, and saves it where the user says. */
export async function saveDownload(name: string, request: AxiosRequestConfig): Promise<void> {
  const { data } = await http.request<ArrayBuffer>({
    ...request,
    timeout: 0,
    responseType: 'arraybuffer',
    // A refusal comes as JSON, and its message is shown.
    transformResponse: (body: ArrayBuffer, headers): unknown =>
      String(headers['content-type']).startsWith('application/json')
        ? JSON.parse(new TextDecoder().decode(body))
        : body,
  });
  const bytes = new Uint8Array(data);
  if (await platform.saveFile({ name, bytes })) toast.success(t('Saved {name}', { name }));
}
