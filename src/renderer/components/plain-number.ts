/** A typed number with a point for its decimals and nothing else: `1.299,50 €` gives `1299.50`. */
export function plainNumber(typed = ''): string {
  const text = typed.replace(/[^\d.,-]/g, '');
  const groupsByCommas = /^[1-9]\d{0,2}(,\d{3})+$/.test(text);
  const hasDecimalComma = text.lastIndexOf(',') > text.lastIndexOf('.') && !groupsByCommas;
  return hasDecimalComma ? text.replaceAll('.', '').replace(',', '.') : text.replaceAll(',', '');
}
