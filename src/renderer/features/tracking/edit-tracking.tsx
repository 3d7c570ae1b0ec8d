import { AutoComplete, Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { completeTracking } from '@shared/carriers';
import { LIMITS } from '@shared/limits';
import type { Order } from '@shared/schemas/orders';
import type { Tracking, TrackingInput } from '@shared/schemas/tracking';
import { FormDialog } from '@renderer/forms/form-dialog';
import { required } from '@renderer/forms/form-rules';
import { CARRIER_OPTIONS } from './carrier-options';
import { useSetTracking } from './tracking-api';

export function EditTracking({ order }: { order: Order }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const canTravel = order.shippingAddress && order.fulfilmentStatus !== 'cancelled';
  if (!order.tracking && !canTravel) return null;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {order.tracking ? 'Change tracking' : 'Add tracking'}
      </Button>
      {isOpen && <TrackingDialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A link that followed from the number is left out, so that it follows a new number too. */
function toValues({ number, carrier, url }: Tracking): TrackingInput {
  const isDerived = url === completeTracking({ number, carrier }).url;
  return { number, carrier, url: isDerived || !url ? undefined : url };
}

function TrackingDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const [form] = Form.useForm<TrackingInput>();
  const setTracking = useSetTracking(order._id);
  const save = (input: TrackingInput | null): void =>
    setTracking.mutate(input, { onSuccess: onClose });
  return (
    <FormDialog<TrackingInput>
      title={`Tracking of order #${order.number}`}
      okText="Save tracking"
      confirmLoading={setTracking.isPending}
      formProps={{
        form,
        name: 'tracking',
        autoComplete: 'off',
        initialValues: order.tracking ? toValues(order.tracking) : undefined,
        onFinish: (values) => save({ ...values, url: values.url?.trim() || undefined }),
      }}
      onCancel={onClose}
      afterOpenChange={() => form.focusField('number')}
      footer={(buttons) => (
        <>
          {order.tracking && (
            <Button danger onClick={() => save(null)}>
              Remove
            </Button>
          )}
          {buttons}
        </>
      )}
    >
      <Form.Item name="number" label="Tracking number" rules={[required('the tracking number')]}>
        <Input maxLength={LIMITS.trackingLength} />
      </Form.Item>
      <Form.Item name="carrier" label="Carrier (optional)">
        <AutoComplete options={CARRIER_OPTIONS} showSearch={{ filterOption: true }} />
      </Form.Item>
      <Form.Item
        name="url"
        label="Link (optional)"
        extra="Needed only for a carrier that is not in the list."
      >
        <Input inputMode="url" placeholder="https://" maxLength={LIMITS.urlLength} />
      </Form.Item>
    </FormDialog>
  );
}
