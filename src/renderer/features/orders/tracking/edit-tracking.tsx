import { AutoComplete, Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { asTyped, type TypedTracking } from '@shared/orders/complete-tracking';
import { t } from '@shared/words/say';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { asText, type FormWords } from '@renderer/entities/edit/field-words';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { fetchOrder } from '@renderer/entities/order/orders-api';
import { required } from '@renderer/ui/forms/form-rules';
import { CARRIER_OPTIONS } from './carrier-options';
import { setTracking, trackingPath, useRemoveTracking } from './tracking-api';

const words = (): FormWords<TypedTracking> => ({
  number: { ...asText(t('Tracking number'), t('None')), group: 'parcel' },
  carrier: { ...asText(t('Carrier'), t('None')), group: 'parcel' },
  url: { ...asText(t('Link'), t("The carrier's own")), group: 'parcel' },
});

interface EditTrackingProps {
  order: Order;
  /** Left out, the order's first parcel, which may have yet to be packed. */
  shipment?: Shipment;
}

export function EditTracking({ order, shipment }: EditTrackingProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { tracking } = shipment ?? order;
  const canTravel = order.delivery.kind !== 'pickup' && order.fulfilmentStatus !== 'cancelled';
  if (shipment?.status === 'called_off' || (!tracking && !canTravel)) return null;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {tracking ? t('Change tracking') : t('Add tracking')}
      </Button>
      {isOpen && (
        <TrackingDialog order={order} shipment={shipment} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function TrackingDialog({
  order,
  shipment,
  onClose,
}: EditTrackingProps & { onClose: () => void }): ReactNode {
  const path = trackingPath(order._id, shipment?._id);
  const remove = useRemoveTracking(path);

  function typedIn(latest: Order): TypedTracking {
    const parcel = shipment ? latest.shipments.find(({ _id }) => _id === shipment._id) : latest;
    return asTyped(parcel?.tracking ?? null, latest.shippingAddress?.countryCode ?? null);
  }
  const edit = useEditForm({
    name: t('the tracking of order #{number}', { number: order.number }),
    words: words(),
    opened: typedIn(order),
    reload: async () => typedIn(await fetchOrder(order._id)),
    async send({ number = '', carrier, url, loaded }) {
      const typed = { number, carrier, url: url?.trim() || undefined, loaded };
      return typedIn(await setTracking(path, typed));
    },
    sendsAll: true,
    onSaved: onClose,
  });
  const { form, loaded } = edit;

  /** The link that was saved leads to the parcel that was saved. */
  function dropOldLink(): void {
    if (form.getFieldValue('url') === loaded.url) form.setFieldValue('url', '');
  }
  return (
    <EditDialog
      edit={edit}
      name="tracking"
      title={t('Tracking of order #{number}', { number: order.number })}
      okText={t('Save tracking')}
      onCancel={onClose}
      afterOpenChange={() => form.focusField('number')}
      footer={(buttons) => (
        <>
          {loaded.number && (
            <Button
              danger
              loading={remove.isPending}
              onClick={() => remove.mutate(loaded, { onSettled: onClose })}
            >
              {t('Remove')}
            </Button>
          )}
          {buttons}
        </>
      )}
    >
      <Form.Item
        name="number"
        label={t('Tracking number')}
        rules={[required(t('Please enter the tracking number'))]}
      >
        <Input data-holds-code maxLength={LIMITS.trackingLength} onChange={dropOldLink} />
      </Form.Item>
      <Form.Item name="carrier" label={t('Carrier (optional)')}>
        <AutoComplete
          options={CARRIER_OPTIONS}
          placeholder={t('Found from the number, where that shows it')}
          showSearch={{ filterOption: true }}
        />
      </Form.Item>
      <Form.Item
        name="url"
        label={t('Link (optional)')}
        extra={t('Needed only for a carrier that is not in the list.')}
      >
        <Input inputMode="url" placeholder="https://" maxLength={LIMITS.urlLength} />
      </Form.Item>
    </EditDialog>
  );
}
