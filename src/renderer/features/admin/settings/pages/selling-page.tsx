import { Alert, Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { SellsOnField, TillNotice } from '@renderer/entities/store-fields/selling-fields';
import { rich } from '@renderer/lib/language/rich';
import { useShop } from '@renderer/entities/shop/shop-api';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import { Panel } from '@renderer/ui/layout/panel';
import { SettingsPage } from '../settings-page';

export default function SellingPage(): ReactNode {
  const { acceptsPayPal } = useShop();
  return (
    <SettingsPage title={t('Ways of selling')}>
      {({ sellsOn, shippingPrice, bankDetails }) => (
        <Panel>
          <p className="muted">
            {t(
              'What is off is hidden, and takes no new orders. Its open orders can still be paid and handed over.',
            )}
          </p>
          <div className="fields">
            <SellsOnField />
            <Form.Item
              name="allowsGuests"
              valuePropName="checked"
              hidden={!sellsOn.web}
              extra={t('Shoppers can order without an account, and follow their order by a link.')}
            >
              <Checkbox>{t('Guest checkout')}</Checkbox>
            </Form.Item>
            <Form.Item
              name="returnDays"
              label={t('Days to ask for a return')}
              extra={t(
                'Customers ask on the page of an order that was sent or collected. Empty it to take no requests.',
              )}
              hidden={!sellsOn.web}
            >
              <CountInput
                min={1}
                max={LIMITS.returnDays}
                placeholder={t('Off')}
                style={{ width: 160 }}
              />
            </Form.Item>
          </div>
          {sellsOn.web && shippingPrice === 0 && (
            <p className="muted">
              {rich('The web shop delivers for free. <link>Set a shipping price</link>', {
                link: (text) => <Link to="/admin/settings/delivery">{text}</Link>,
              })}
            </p>
          )}
          {sellsOn.web && !sellsOn.counter && !acceptsPayPal && !bankDetails && (
            <Alert
              type="warning"
              role="note"
              showIcon
              title={t('Without the counter, customers need PayPal or a bank transfer to pay.')}
              action={
                <LinkButton to="/admin/settings/payments" size="small">
                  {t('Set up payments')}
                </LinkButton>
              }
            />
          )}
          <TillNotice />
        </Panel>
      )}
    </SettingsPage>
  );
}
