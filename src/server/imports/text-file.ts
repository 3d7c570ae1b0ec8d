import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { LIMITS } from '@shared/limits';
import { messageOf } from '@shared/message-of';
import { UnreadableFile, type Findings } from './findings';

const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and import that.';

/** Files that get mistaken for CSV, by their first bytes in hex. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^504b0304/, `This is an Excel workbook (XLSX) or a ZIP archive. Open it. ${SAVE_AS_CSV}`],
  [/^d0cf11e0/, `This is an Excel workbook (XLS). ${SAVE_AS_CSV}`],
  [/^1f8b/, 'This is a compressed file. Unpack it and import the CSV file inside.'],
  [/^(fffe0000|0000feff)/, `The file is in UTF-32. ${SAVE_AS_CSV}`],
];

const OPENING_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you are not allowed to read it',
};

export async function readFileWithinLimit(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size: number;
  try {
    ({ size } = await stat(path));
    if (size <= LIMITS.importBytes) {
      // A pipe has no size to ask for, so the reading has an end too.
      const stream = createReadStream(path, { end: LIMITS.importBytes });
      for await (const chunk of stream) chunks.push(chunk as Buffer);
      size = stream.bytesRead;
    }
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    throw new UnreadableFile(`Cannot open ${path}: ${OPENING_FAULTS[code] ?? messageOf(error)}.`);
  }
  if (size > LIMITS.importBytes) {
    const limit = LIMITS.importBytes / 1024 ** 2;
    throw new UnreadableFile(`The file is over ${limit} MB. Split it and import each part.`);
  }
  return Buffer.concat(chunks);
}

/** The file's text without byte-order marks, with every line ending in a line feed. */
export function decodeText(bytes: Buffer, findings: Findings): string {
  const start = bytes.toString('hex', 0, 8);
  const otherKind = OTHER_KINDS.find(([signature]) => signature.test(start));
  if (otherKind) throw new UnreadableFile(otherKind[1]);

  const encoding = utf16Of(start) ?? utf8OrWindows(bytes, findings);
  // Unless it is streaming, some versions of Node read Windows-1252 as Latin-1 and lose € and ’.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
  return text.replaceAll('\uFEFF', '').replace(/\r\r?\n|\r/g, '\n');
}

/** Without a byte-order mark, UTF-16 shows in the zero bytes of the first letters. */
function utf16Of(start: string): string | undefined {
  if (/^(fffe|((?!00)..00){4})/.test(start)) return 'utf-16le';
  return /^(feff|(00(?!00)..){4})/.test(start) ? 'utf-16be' : undefined;
}

function utf8OrWindows(bytes: Buffer, findings: Findings): string {
  if (isUtf8(bytes)) return 'utf-8';

  // Windows-1252 hardly ever forms UTF-8 by chance, so a file with much of it is damaged UTF-8.
  const text = bytes.toString();
  const sample = text.replace(/\p{ASCII}+/gu, '').slice(0, 10_000);
  if (sample.replaceAll('\uFFFD', '').length * 2 >= sample.length) {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    throw new UnreadableFile(`The file mixes UTF-8 with another encoding. ${SAVE_AS_CSV}`, line);
  }
  findings.warnings.push({
    line: null,
    column: null,
    message: 'The file was read as Windows-1252. If letters look wrong, save it as "CSV UTF-8".',
  });
  return 'windows-1252';
}
