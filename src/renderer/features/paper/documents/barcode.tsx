import JsBarcode from 'jsbarcode';
import type { ReactNode } from 'react';
import { orderCode } from '@shared/order-code';

/** Three dots of a 203 dpi thermal printer, so that bars of one width come out alike. */
const MODULE_MM = 0.375;

/** The blank that Code 128 needs on each side, in modules. */
const QUIET_ZONE = 10;

export function Barcode({ orderNumber }: { orderNumber: number }): ReactNode {
  const code = orderCode(orderNumber);
  // Given a plain object, the library puts the pattern on it as a text of ones and zeros.
  const target: { encodings?: { data: string }[] } = {};
  JsBarcode(target, code, { format: 'CODE128' });
  const pattern = target.encodings?.[0]?.data ?? '';
  const bars = [...pattern.matchAll(/1+/g)].map(
    ({ index, 0: { length } }) => `M${index + QUIET_ZONE} 0h${length}v1h-${length}z`,
  );
  const width = pattern.length + 2 * QUIET_ZONE;
  return (
    <figure className="barcode">
      <svg
        width={`${width * MODULE_MM}mm`}
        height="13mm"
        viewBox={`0 0 ${width} 1`}
        preserveAspectRatio="none"
      >
        <path d={bars.join('')} />
      </svg>
      <figcaption>{code}</figcaption>
    </figure>
  );
}
