import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { Panel } from '@renderer/ui/layout/panel';
import { PaymentTermsField } from '../fields/payment-terms-field';
import { PayPalFields } from '../fields/paypal-fields';
import { SettingsPage } from '../settings-page';

export default function PaymentsPage(): ReactNode {
  return (
    <SettingsPage title={t('Payments')}>
      {({ paypal, sellsOn, bankDetails }) => (
        <>
          <PayPalFields paypal={paypal} />
          {/* Saved details are public, and shown on open orders, even with the web shop off. */}
          {(sellsOn.web || bankDetails) && <BankTransferFields />}
          <TermsFields />
        </>
      )}
    </SettingsPage>
  );
}

function BankTransferFields(): ReactNode {
  return (
    <Panel title={t('Bank transfer')}>
      <div className="fields">
        <Form.Item
          name="bankDetails"
          label={t('Bank details')}
          extra={t(
            'Fill this in, and checkout offers payment in advance by bank transfer. Anyone can read it.',
          )}
        >
          <Input.TextArea
            autoSize={{ minRows: 2 }}
            maxLength={LIMITS.bankDetailsLength}
            placeholder={t('Account holder, IBAN and BIC')}
          />
        </Form.Item>
      </div>
    </Panel>
  );
}

function TermsFields(): ReactNode {
  return (
    <Panel title={t('Payment terms')}>
      <div className="fields">
        <PaymentTermsField />
      </div>
    </Panel>
  );
}
