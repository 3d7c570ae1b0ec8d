import { Checkbox, Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { INVOICE_PREFIX, type Settings } from '@shared/api/store/settings';
import { say, t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { requiredNumber } from '@renderer/ui/forms/form-rules';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import { Panel } from '@renderer/ui/layout/panel';
import { PaymentTermsField } from '../fields/payment-terms-field';
import { SettingsPage } from '../settings-page';
import { ISSUING_NAMES } from '../settings-values';

export default function InvoicesPage(): ReactNode {
  return (
    <SettingsPage title={t('Invoices')}>
      {(settings) => (
        <>
          <SellerFields settings={settings} />
          <NumberFields settings={settings} />
          <IssuingFields />
        </>
      )}
    </SettingsPage>
  );
}

function SellerFields({ settings: { name, address } }: { settings: Settings }): ReactNode {
  return (
    <Panel title={t('What invoices say about you')}>
      <div className="fields">
        <Form.Item name="legalName" label={t('Legal name')}>
          <Input maxLength={LIMITS.nameLength} placeholder={name} />
        </Form.Item>
        <Form.Item name="legalAddress" label={t('Address on invoices')}>
          <Input.TextArea
            autoSize={{ minRows: 2 }}
            maxLength={LIMITS.legalAddressLength}
            placeholder={address}
          />
        </Form.Item>
        <Form.Item name="taxNumber" label={t('Tax number')}>
          <Input maxLength={LIMITS.nameLength} />
        </Form.Item>
        <Form.Item
          name="invoiceFooter"
          label={t('Footer')}
          extra={t(
            'Such as your directors and register entry, or why you charge no tax. Bank details come from Payments.',
          )}
        >
          <Input.TextArea autoSize={{ minRows: 2 }} maxLength={LIMITS.invoiceFooterLength} />
        </Form.Item>
      </div>
    </Panel>
  );
}

function NumberFields({ settings }: { settings: Settings }): ReactNode {
  const prefix = Form.useWatch<string | undefined>('invoicePrefix') ?? '';
  const next = Form.useWatch<number | undefined>('nextInvoiceNumber') ?? settings.nextInvoiceNumber;
  return (
    <Panel title={t('Numbers|of invoices')}>
      <div className="fields">
        <Form.Item
          name="invoicePrefix"
          label={t('Prefix')}
          extra={t('The next document is {label}.', { label: `${prefix}${next}` })}
          rules={[
            {
              pattern: INVOICE_PREFIX,
              message: t('Use letters, digits and . / _ -, and do not end in a digit'),
            },
          ]}
        >
          <Input maxLength={LIMITS.invoicePrefixLength} style={{ width: 160 }} />
        </Form.Item>
        {!settings.hasInvoices && (
          <Form.Item
            name="nextInvoiceNumber"
            label={t('Next number')}
            extra={t(
              'To go on from your old system. It can be chosen until the first invoice is issued.',
            )}
            rules={[requiredNumber(t('Please enter a number'))]}
          >
            <CountInput min={1} max={LIMITS.invoiceNumber} style={{ width: 160 }} />
          </Form.Item>
        )}
      </div>
    </Panel>
  );
}

function IssuingFields(): ReactNode {
  const { sendsMail } = useShop();
  const options = Object.entries(ISSUING_NAMES).map(([value, name]) => ({
    value,
    label: say(name),
  }));
  return (
    <Panel title={t('Issuing')}>
      <div className="fields">
        <Form.Item
          name="invoicesIssuedOn"
          label={t('Issue an invoice')}
          extra={t('Counter and kiosk sales that name no customer get one only on request.')}
        >
          <Radio.Group vertical options={options} />
        </Form.Item>
        <PaymentTermsField />
        <Form.Item
          name="mailsInvoices"
          valuePropName="checked"
          extra={!sendsMail && t('Nothing is sent until e-mail is set up.')}
        >
          <Checkbox>{t('Send invoices by e-mail')}</Checkbox>
        </Form.Item>
      </div>
    </Panel>
  );
}
