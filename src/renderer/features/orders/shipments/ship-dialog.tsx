import { Alert, AutoComplete, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { CARRIER_NAMES } from '@shared/api/sales/carriers';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { sumOf } from '@shared/lists/sums';
import { unitsAtHand } from '@shared/orders/count-units';
import { isOnAccount } from '@shared/orders/on-account';
import { t } from '@shared/words/say';
import { asLoaded } from '@renderer/entities/order/as-loaded';
import { describeOwed } from '@renderer/entities/order/order-names';
import { hasGone, parcelsOf } from '@renderer/entities/order/views/delivery/parcels';
import { hasCode } from '@renderer/lib/http/request-error';
import { toast } from '@renderer/lib/state/toast';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import styles from './ship-dialog.module.css';
import { useShipGoods } from './shipments-api';

interface Typed {
  /** By line. */
  quantities?: Record<string, number | null>;
  number?: string;
  carrier?: string;
}

/** Ships, or hands over, chosen quantities. It starts with all that the shop has. */
export function ShipDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { onClose } = props;
  // As it was opened, so that what a colleague ships meanwhile is not shipped a second time.
  const [order] = useState(props.order);
  const [form] = Form.useForm<Typed>();
  const ship = useShipGoods(order._id);
  const { kind, paysOnDelivery } = order.delivery;
  const isCollected = kind === 'pickup';
  const items = order.orderItems.filter(({ quantityToShip }) => quantityToShip > 0);
  const atHand = Object.fromEntries(items.map((item) => [item.lineId, unitsAtHand(item)]));
  const label = parcelsOf(order).find((parcel) => !hasGone(parcel))?.tracking;
  const quantities = Form.useWatch('quantities', form) ?? atHand;
  const lines = items
    .map(({ lineId }) => ({ lineId, quantity: quantities[lineId] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  const count = sumOf(lines, 'quantity');

  function send({ number = '', carrier }: Typed): void {
    if (count === 0) {
      toast.info(t('Choose at least one item'));
      return;
    }
    // A label that is already on the order keeps its own link.
    const isNew = number.trim() && !(number === label?.number && carrier === label.carrier);
    const tracking = isNew ? { number, carrier } : null;
    ship.mutate(
      { lines, tracking, ...asLoaded(order) },
      { onSuccess: onClose, onError: (error) => hasCode(error, 'edit_conflict') && onClose() },
    );
  }

  const initialValues = { quantities: atHand, number: label?.number, carrier: label?.carrier };
  return (
    <FormDialog<Typed>
      title={
        isCollected
          ? t('Hand over items of order #{number}', { number: order.number })
          : t('Ship items of order #{number}', { number: order.number })
      }
      okText={
        isCollected
          ? t('Hand over {count, plural, one {# item} other {# items}}', { count })
          : t('Ship {count, plural, one {# item} other {# items}}', { count })
      }
      confirmLoading={ship.isPending}
      onCancel={onClose}
      formProps={{ name: 'shipment', form, initialValues, onFinish: send }}
    >
      {order.balance > 0 && !isOnAccount(order) && (isCollected || !paysOnDelivery) && (
        <Alert type="warning" role="note" showIcon title={describeOwed(order)} />
      )}
      <ul className={styles.lines}>
        {items.map((item) => (
          <Line key={item.lineId} item={item} />
        ))}
      </ul>
      {kind === 'ship' && (
        <>
          <Form.Item name="number" label={t('Tracking number (optional)')}>
            <Input data-holds-code maxLength={LIMITS.trackingLength} />
          </Form.Item>
          <Form.Item name="carrier" label={t('Carrier (optional)')}>
            <AutoComplete
              options={CARRIER_NAMES.map((value) => ({ value }))}
              placeholder={t('Found from the number, where that shows it')}
              showSearch={{ filterOption: true }}
            />
          </Form.Item>
        </>
      )}
    </FormDialog>
  );
}

function Line({ item }: { item: OrderItem }): ReactNode {
  const { label } = wordLine(item);
  const { lineId, quantityToShip, missingQuantity } = item;
  return (
    <li>
      <div>
        <bdi>{label}</bdi>
        {missingQuantity > 0 && (
          <div className="muted small">
            {t('{count, number} not in the shop', { count: missingQuantity })}
          </div>
        )}
      </div>
      <Form.Item name={['quantities', lineId]} noStyle>
        <CountInput
          aria-label={t('Units of {name}', { name: label })}
          min={0}
          max={quantityToShip}
          placeholder="0"
        />
      </Form.Item>
      <span className="muted">{t('of {count, number}', { count: quantityToShip })}</span>
    </li>
  );
}
