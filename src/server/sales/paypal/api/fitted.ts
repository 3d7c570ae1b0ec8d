/** Cuts text to one of PayPal's limits, in bytes and between two characters. */
export function fitted(text: string, bytes = 127): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  return text.slice(0, read).trim();
}
