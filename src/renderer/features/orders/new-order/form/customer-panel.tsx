import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '@shared/words/say';
import { CustomerPicker } from '@renderer/entities/customer/customer-picker';
import { customerPage } from '@renderer/entities/customer/customers-api';
import { describeCustomer } from '@renderer/entities/customer/describe-customer';
import { UnprovenAccountNotice } from '@renderer/entities/customer/unproven-account-notice';
import { Money } from '@renderer/entities/shop/money';
import type { Customer } from '@shared/api/people/customers';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { FIELD_IDS } from './field-ids';

interface CustomerPanelProps {
  customer: Customer | undefined;

  onChange: (customer: Customer | null) => void;
}

export function CustomerPanel({ customer, onChange }: CustomerPanelProps): ReactNode {
  const facts = customer && describeCustomer(customer);
  return (
    <Panel title={t('Customer')}>
      <div id={FIELD_IDS.customer}>
        <CustomerPicker value={customer} onChange={onChange} />
      </div>
      {customer && (
        <div className="cluster">
          {facts && <bdi className="muted">{facts}</bdi>}
          {customer.isTaxExempt && <StatusBadge tone="neutral">{t('Tax exempt')}</StatusBadge>}
          {customer.balance > 0 && (
            <StatusBadge tone="warning">
              {rich('Owes {amount}', { amount: <Money amount={customer.balance} /> })}
            </StatusBadge>
          )}
          <Link to={customerPage(customer._id)}>{t('Open customer')}</Link>
        </div>
      )}
      {customer && <UnprovenAccountNotice customer={customer} />}
      {customer?.notes && <p dir="auto">{customer.notes}</p>}
    </Panel>
  );
}
