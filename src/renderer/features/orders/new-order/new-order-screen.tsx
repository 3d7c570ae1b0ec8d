import { Button } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Customer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { useCustomer } from '@renderer/entities/customer/customers-api';
import { Page } from '@renderer/entities/shop/page';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { EMPTY_DRAFT, forCustomer, useOrderDraft, type DraftHandle } from './draft';
import { OrderForm } from './form/order-form';
import { PlaceButton } from './placing/place-button';
import { QuotesButton } from './quotes/quotes-button';
import { SaveQuoteButton } from './quotes/save-quote-button';

export default function NewOrderScreen(): ReactNode {
  const handle = useOrderDraft(EMPTY_DRAFT);
  const confirm = useConfirm();
  useCustomerInAddress(handle);

  function startAgain(): void {
    confirm({
      title: t('Discard this order?'),
      okText: t('Discard'),
      isDestructive: true,
      onConfirm: handle.discard,
    });
  }
  const actions = (
    <>
      <QuotesButton />
      {handle.isChanged && <Button onClick={startAgain}>{t('Start again')}</Button>}
    </>
  );
  return (
    <Page title={t('New order')} actions={actions}>
      <OrderForm handle={handle}>
        <PlaceButton handle={handle} />
        <SaveQuoteButton handle={handle} />
      </OrderForm>
    </Page>
  );
}

/** `?customer=ID` begins their order. It asks before it replaces someone else's that is half typed. */
function useCustomerInAddress({ draft, change, discard }: DraftHandle): void {
  const [params, setParams] = useSearchParams();
  const confirm = useConfirm();
  const { data: named } = useCustomer(params.get('customer'));

  const takeUp = useEffectEvent((customer: Customer) => {
    setParams({}, { replace: true });
    function begin(): void {
      discard();
      change(forCustomer(customer));
    }
    if (draft.customerId === customer._id) return;
    if (draft.lines.length === 0) {
      begin();
      return;
    }
    confirm({
      title: t('You have already begun another order'),
      content: t('Discard it, and begin one for {name}?', { name: customer.name }),
      okText: t('Discard'),
      cancelText: t('Keep order'),
      isDestructive: true,
      onConfirm: begin,
    });
  });
  useEffect(() => {
    if (named) takeUp(named);
  }, [named]);
}
