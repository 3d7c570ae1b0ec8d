import { Input, Select } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/words/languages';
import { t } from '@shared/words/say';
import { useCustomer } from '@renderer/entities/customer/customers-api';
import { PriceSums } from '@renderer/entities/order/views/price-summary';
import { queryClient } from '@renderer/lib/http/query-client';
import { isDialogOpen } from '@renderer/ui/dialogs/is-dialog-open';
import { Panel } from '@renderer/ui/layout/panel';
import { forCustomer, type DraftHandle } from '../draft';
import type { Customer } from '@shared/api/people/customers';
import { Columns } from '@renderer/entities/shop/page';
import { isSent, usePricing } from '../pricing';
import { AddressChoice } from './address-choice';
import { CustomerPanel } from './customer-panel';
import { DeliveryPanel } from './delivery-panel';
import { DiscountFields } from './discount-fields';
import { Labelled, Obstacle } from './field';
import { goToField } from './field-ids';
import styles from './form.module.css';
import { LinesPanel } from './lines-panel';

/** `children` are what can be done with the order. They stand under its total. */
export function OrderForm({
  handle,
  children,
}: {
  handle: DraftHandle;
  children: ReactNode;
}): ReactNode {
  const { draft, change } = handle;
  const customer = useCustomer(draft.customerId).data;
  const pricing = usePricing(draft);
  const priced = pricing.data;

  // A moment later, since a new screen and a dialog that closes each move the focus too.
  const { customerId } = draft;
  useEffect(() => {
    const timer = setTimeout(
      () => isDialogOpen() || goToField(customerId ? 'product' : 'customer'),
    );
    return () => clearTimeout(timer);
  }, [customerId]);

  function chooseCustomer(chosen: Customer | null): void {
    if (chosen) queryClient.setQueryData(['customers', chosen._id], chosen);
    if (chosen?._id !== draft.customerId) change(forCustomer(chosen));
  }

  const summary = (
    <Panel title={t('Order Summary')}>
      <DiscountFields handle={handle} priced={priced} />
      <Obstacle text={pricing.error?.message} />
      {priced && (
        <div aria-live="polite" aria-atomic>
          <PriceSums prices={priced} isShipped={isSent(priced)} totalLabel={t('Total')} />
        </div>
      )}
      {children}
    </Panel>
  );
  return (
    <div className={styles.form}>
      <Columns aside={summary}>
        <CustomerPanel
          customer={customer}

          onChange={chooseCustomer}
        />
        <LinesPanel handle={handle} priced={priced} />
        <DeliveryPanel handle={handle} priced={priced} customer={customer} />
        <Panel>
          <Labelled id="desk-note" label={t('Note, which the customer sees too')}>
            <Input.TextArea
              id="desk-note"
              autoSize
              maxLength={LIMITS.customerNoteLength}
              value={draft.note}
              onChange={({ target }) => change({ note: target.value })}
            />
          </Labelled>
          <div className={styles.pair}>
            <Labelled id="desk-language" label={t('Language of e-mail and paper')}>
              <Select
                id="desk-language"
                virtual={false}
                value={draft.language ?? priced?.language}
                options={LANGUAGES.map((value) => ({
                  value,
                  label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
                }))}
                onChange={(language) => change({ language })}
              />
            </Labelled>
            <AddressChoice
              title={t('Billing address')}
              addLabel={t('Add a billing address')}
              customer={customer}
              address={draft.billingAddress}
              onChange={(billingAddress) => change({ billingAddress })}
            />
          </div>
        </Panel>
      </Columns>
    </div>
  );
}
