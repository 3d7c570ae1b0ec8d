import { writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { SaveDialogOptions, SaveDialogReturnValue } from 'electron';

export type ShowSaveDialog = (options: SaveDialogOptions) => Promise<SaveDialogReturnValue>;

/**
 * The page suggests a name and the user picks the place. The bytes are asked for only after that,
 * so a cancelled dialog costs nothing. Gives false if it was cancelled.
 */
export async function saveFile(
  showSaveDialog: ShowSaveDialog,
  name: string,
  getBytes: () => Uint8Array | Promise<Uint8Array>,
): Promise<boolean> {
  const plainName = name.replace(/[\p{Cc}/\\:*?"<>|]|^\.+/gu, '-');
  const extension = extname(plainName).slice(1);
  const { canceled, filePath } = await showSaveDialog({
    defaultPath: plainName,
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return false;

  await writeFile(filePath, await getBytes()).catch((cause: unknown) => {
    const advice = 'Close it if it is open elsewhere, or choose another folder.';
    throw new Error(`${basename(filePath)} could not be saved. ${advice}`, { cause });
  });
  return true;
}
