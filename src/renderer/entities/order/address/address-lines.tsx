import type { ReactNode } from 'react';
import { printAddress } from '@shared/addresses/print-address';
import type { Address } from '@shared/api/sales/orders';

export function AddressLines({ address }: { address: Address }): ReactNode {
  return (
    <div>
      {printAddress(address).map((line, index) => (
        <div key={index}>{line === address.fullName ? <strong>{line}</strong> : line}</div>
      ))}
      {address.phone && <div className="muted">{address.phone}</div>}
    </div>
  );
}

export const inOneLine = (address: Address): string => printAddress(address).join(', ');
