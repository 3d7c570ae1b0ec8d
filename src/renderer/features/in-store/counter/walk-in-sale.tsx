import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Sale } from '@shared/api/selling/counter';
import { wordLine } from '@shared/catalogue/word-line';
import { waysOf } from '@shared/desktop/sections';
import { SWITCHED_OFF } from '@shared/orders/switched-off';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { pricePickup } from '@renderer/entities/cart/price-cart';
import { ItemLine } from '@renderer/entities/product/item-line';
import type { ScanCommand } from '@renderer/entities/scanning/command-codes';
import { QuantityStepper } from '@renderer/entities/scanning/quantity-stepper';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { HeldFor } from '@renderer/entities/stock/held-for';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { BillPanel } from './bill/bill-panel';
import { counter } from './till/counter-session';
import styles from './counter.module.css';
import { changeLine, clearSale } from './till/edit-sale';
import { FreePriceButton } from './bill/free-price';
import { PaymentPad } from './bill/payment-pad';
import { isShort, type SaleLine } from './till/sale-lines';
import type { Till } from './till/till-state';

interface WalkInSaleProps {
  till: Till;
  run: (command: ScanCommand) => void;
}

export function WalkInSale({ till, run }: WalkInSaleProps): ReactNode {
  const { lines, unanswered } = till;
  const shop = useShop();
  const prices = pricePickup(lines, shop);
  const isLocked = unanswered !== null;
  if (!shop.sellsOn.counter && waysOf(shop).pickup && lines.length === 0) {
    return (
      <p className={`muted ${styles.goods}`}>
        {t('To hand an order over, scan its slip, type its number or choose it below.')}
      </p>
    );
  }
  const tools = (
    <div className="cluster">
      <FreePriceButton isDisabled={isLocked} />
      <Button
        size="large"
        disabled={isLocked || lines.length === 0}
        onClick={() => counter.inTurn(clearSale)}
      >
        {t('Clear')}
      </Button>
    </div>
  );

  return (
    <>
      <div className={styles.goods}>
        <Panel title={t('Sale')} extra={tools}>
          {lines.length === 0 ? (
            <p className="muted">
              {shop.sellsOn.kiosk
                ? t(
                    "Scan the first item, or a kiosk's ticket. What has no barcode is found by its name.",
                  )
                : t('Scan the first item. What has no barcode is found by its name.')}
            </p>
          ) : (
            <ul>
              {lines.map((line) => (
                <Line key={line.key} line={line} isLocked={isLocked} />
              ))}
            </ul>
          )}
        </Panel>
      </div>
      <BillPanel prices={prices}>
        {unanswered ? (
          <Recording sale={unanswered} currency={prices.currency} />
        ) : !shop.sellsOn.counter ? (
          <Alert type="info" role="note" showIcon title={say(SWITCHED_OFF.counter)} />
        ) : (
          <PaymentPad
            bill={{ due: prices.totalPrice, currency: prices.currency }}
            till={till}
            isDisabled={lines.length === 0}
            run={run}
          />
        )}
      </BillPanel>
    </>
  );
}

/** The customer need not wait for their change while the shop is slow to answer. */
function Recording({ sale, currency }: { sale: Sale; currency: string }): ReactNode {
  const { tendered, parts } = sale.payment;
  const cash = parts?.find(({ method }) => method === 'cash')?.amount ?? sale.totalPrice ?? 0;
  const change =
    tendered !== undefined &&
    t('Change: {amount}', { amount: formatMoney(tendered - cash, currency) });
  return (
    <Alert type="info" role="note" showIcon title={t('Recording the sale…')} description={change} />
  );
}

function Line({ line, isLocked }: { line: SaleLine; isLocked: boolean }): ReactNode {
  const { key, price, quantity, countInStock } = line;
  const name = wordLine(line).label;
  const change = (changes: Partial<SaleLine>): void => counter.notice.set(changeLine(key, changes));
  const note = (
    <div className="cluster">
      <span className="muted small">
        {rich('{price} each', { price: <Money amount={price} /> })}
      </span>
      {quantity > countInStock && (
        <StatusBadge tone={isShort(line) ? 'danger' : 'warning'}>
          {isShort(line)
            ? t('{count, number} available', { count: countInStock })
            : t('Will be sold anyway')}
        </StatusBadge>
      )}
      {quantity > countInStock && <HeldFor productId={line._id} />}
      {isShort(line) && (
        <Button
          aria-label={t('Sell anyway: {name}', { name })}
          onClick={() => change({ sellAnyway: true })}
        >
          {t('Sell anyway')}
        </Button>
      )}
    </div>
  );
  return (
    <ItemLine item={{ ...line, slug: '', countInStock: undefined }} note={note}>
      <QuantityStepper
        name={name}
        value={quantity}
        min={1}
        max={LIMITS.quantity}
        isDisabled={isLocked}
        onChange={(quantity) => change({ quantity })}
        onRemove={() => change({ quantity: 0 })}
      />
      <strong>
        <Money amount={price * quantity} />
      </strong>
    </ItemLine>
  );
}
