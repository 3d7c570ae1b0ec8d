import type { Finding } from '@shared/schemas/imports';

/** What an import has to say about a file. A problem stops it; a warning does not. */
export interface Findings {
  problems: Finding[];
  warnings: Finding[];
}

/** A problem that leaves the rest of the file unreadable. */
export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH = 60;

/** A piece of the file, made short and safe to print in a terminal. */
export function quoted(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, ' ').toWellFormed()}"`;
}
