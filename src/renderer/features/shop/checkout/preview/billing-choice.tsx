import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { BillingAddress } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { billingAddress, shippingAddress } from '@renderer/entities/cart/cart';
import { AddressDialog } from '@renderer/entities/order/address/address-dialog';
import { BillingLines } from '@renderer/entities/order/address/billing-lines';
import { useStore } from '@renderer/lib/state/store';

/** Most shoppers need none, so it is one link until it is wanted. */
export function BillingChoice(): ReactNode {
  const address = useStore(billingAddress);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {address && <BillingLines address={address} />}
      <div className="cluster">
        <Button size="small" onClick={() => setOpen(true)}>
          {address ? t('Change billing address') : t('Add a billing address')}
        </Button>
        {address && (
          <Button size="small" onClick={() => billingAddress.set(null)}>
            {t('Remove billing address')}
          </Button>
        )}
      </div>
      {isOpen && (
        <AddressDialog<BillingAddress>
          title={t('Billing address')}
          opened={address ?? shippingAddress.get()}
          onSave={(typed) => {
            billingAddress.set(typed);
            setOpen(false);
          }}
          onClose={() => setOpen(false)}
        >
          <Form.Item name="taxNumber" label={t('{label} (optional)', { label: t('Tax number') })}>
            <Input autoComplete="off" maxLength={LIMITS.nameLength} />
          </Form.Item>
        </AddressDialog>
      )}
    </>
  );
}
