/** A code that is complete without what follows it, unlike the halves of `SW1A 1AA` or `114 55`. */
const STANDS_ALONE = /^\d{4,}$|\*$/;

/** The entries of a list that was typed, or pasted from a sheet or a text. */
export function splitList(text: string): string[] {
  const entries = text.split(/[\n\r\t,;]/).flatMap((entry) => {
    const words = entry.trim().split(/\s+/);
    return words.every((word) => STANDS_ALONE.test(word)) ? words : [words.join(' ')];
  });
  return [...new Set(entries.filter(Boolean))];
}
