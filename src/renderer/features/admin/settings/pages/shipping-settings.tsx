import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Settings } from '@shared/api/store/settings';
import { SHIPPING_TAXES, shippingTaxOf, type ShippingTax } from '@shared/money/pricing';
import { say, t } from '@shared/words/say';
import { ShippingPriceFields } from '@renderer/entities/store-fields/price-fields';
import { Panel } from '@renderer/ui/layout/panel';
import { SettingsSection } from '../settings-page';
import { SHIPPING_TAX_NAMES } from '../settings-values';

/** A store with one method at one price sets that price here too. */
export function ShippingSettings({ isFlat }: { isFlat: boolean }): ReactNode {
  return (
    <SettingsSection>
      {(settings) => <ShippingFields settings={settings} isFlat={isFlat} />}
    </SettingsSection>
  );
}

function ShippingFields({ settings, isFlat }: { settings: Settings; isFlat: boolean }): ReactNode {
  const { currency, pricesIncludeTax } = settings;
  const isFree = !Form.useWatch<number | null>('shippingPrice');
  const isChosen = Boolean(Form.useWatch<ShippingTax | null>('chosenShippingTax'));
  const options = SHIPPING_TAXES.map((value) => ({ value, label: say(SHIPPING_TAX_NAMES[value]) }));
  return (
    <Panel>
      <div className="fields">
        {isFlat && <ShippingPriceFields currency={currency} />}
        <Form.Item
          name="chosenShippingTax"
          label={t('Tax on shipping')}
          extra={
            !isChosen && t('Until you change this, shipping is taxed only if prices include tax.')
          }
          hidden={isFlat && isFree}
          getValueProps={(shippingTax: ShippingTax | null) => ({
            value: shippingTaxOf({ shippingTax, pricesIncludeTax }),
          })}
        >
          <Select options={options} virtual={false} />
        </Form.Item>
      </div>
    </Panel>
  );
}
