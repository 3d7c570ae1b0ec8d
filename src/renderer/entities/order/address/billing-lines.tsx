import type { ReactNode } from 'react';
import type { BillingAddress } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { AddressLines } from './address-lines';

export function BillingLines({ address }: { address: BillingAddress }): ReactNode {
  return (
    <div>
      <div className="muted">{t('Billing address')}</div>
      <AddressLines address={address} />
      {address.taxNumber && <div>{t('Tax number: {number}', { number: address.taxNumber })}</div>}
    </div>
  );
}
