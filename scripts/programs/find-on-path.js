import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on `PATH` or in one of the other folders, if it is there. */
export function findOnPath(name, otherFolders = []) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return [...(process.env.PATH ?? '').split(delimiter), ...otherFolders]
    .filter(Boolean)
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}
