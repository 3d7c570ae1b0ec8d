import { Alert, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { useStep } from '@renderer/entities/order/steps/order-steps';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { required } from '@renderer/ui/forms/form-rules';
import { useHoldReason } from './shipments-api';

export function HoldNotice({ order }: { order: Order }): ReactNode {
  const reason = useHoldReason(order);
  if (!order.isOnHold) return null;
  return (
    <Alert
      type="warning"
      role="status"
      showIcon
      title={t('This order is on hold. Nothing of it leaves until it is released.')}
      description={reason && <bdi>{reason}</bdi>}
    />
  );
}

export function HoldDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const step = useStep();
  const hold = ({ reason }: { reason: string }): void =>
    step.mutate({ action: 'hold', ids: [order._id], reason }, { onSuccess: onClose });
  return (
    <FormDialog
      title={t('Put order #{number} on hold', { number: order.number })}
      okText={t('Put on hold|button')}
      confirmLoading={step.isPending}
      onCancel={onClose}
      formProps={{ name: 'hold', onFinish: hold }}
    >
      <Form.Item
        name="reason"
        label={t('Reason')}
        extra={t('Only staff see it.')}
        rules={[required(t('Please enter a reason'))]}
      >
        <Input autoFocus maxLength={LIMITS.nameLength} />
      </Form.Item>
    </FormDialog>
  );
}
