import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { NewReturnRequest, Requestable } from '@shared/api/sales/returns';
import { t } from '@shared/words/say';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { required } from '@renderer/ui/forms/form-rules';
import { LineChoice, reasonOptions } from './line-choice';
import { useRequestChange } from './returns-api';
import styles from './returns.module.css';

interface AskDialogProps {
  order: Order;
  requestable: Requestable[];
  onClose: () => void;
}

type Lines = NewReturnRequest['lines'];

export function AskDialog({ order, requestable, onClose }: AskDialogProps): ReactNode {
  const ask = useRequestChange<NewReturnRequest>(order);
  const lines =
    requestable.length === 1 ? requestable.map(({ lineId }) => ({ lineId, quantity: 1 })) : [];
  return (
    <FormDialog<NewReturnRequest>
      title={t('Ask for a return')}
      okText={t('Send request')}
      confirmLoading={ask.isPending}
      onCancel={onClose}
      formProps={{
        name: 'ask-for-return',
        initialValues: { lines },
        onFinish: (request) => ask.mutate(request, { onSuccess: onClose }),
      }}
    >
      <Form.Item
        name="lines"
        rules={[{ required: true, type: 'array', message: t('Please choose an item') }]}
      >
        <LinesInput order={order} requestable={requestable} />
      </Form.Item>
      <Form.Item name="reason" label={t('Reason')} rules={[required(t('Please choose a reason'))]}>
        <Select options={reasonOptions()} virtual={false} />
      </Form.Item>
      <Form.Item
        name="note"
        label={t('Note')}
        extra={t('Optional. Say here if you would like an exchange.')}
      >
        <Input.TextArea rows={3} maxLength={LIMITS.customerNoteLength} />
      </Form.Item>
    </FormDialog>
  );
}

interface LinesInputProps extends Pick<AskDialogProps, 'order' | 'requestable'> {
  value?: Lines;
  onChange?: (lines: Lines) => void;
}

function LinesInput({ order, requestable, value = [], onChange }: LinesInputProps): ReactNode {
  return (
    <ul className={styles.lines} aria-label={t('Items')}>
      {order.orderItems.flatMap((item) => {
        const { lineId } = item;
        const most = requestable.find((line) => line.lineId === lineId)?.quantity;
        if (!most) return [];
        const others = value.filter((line) => line.lineId !== lineId);
        return (
          <li key={lineId}>
            <LineChoice
              {...{ item, most }}
              quantity={value.find((line) => line.lineId === lineId)?.quantity ?? 0}
              onChange={(quantity) =>
                onChange?.(quantity > 0 ? [...others, { lineId, quantity }] : others)
              }
            />
          </li>
        );
      })}
    </ul>
  );
}
