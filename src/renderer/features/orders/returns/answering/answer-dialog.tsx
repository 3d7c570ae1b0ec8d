import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { ReturnRequest } from '@shared/api/sales/returns';
import { t } from '@shared/words/say';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { required } from '@renderer/ui/forms/form-rules';
import { useRequestChange } from '../returns-api';

/** Most shops say the same each time. */
const lastInstructions = createSavedStore('returnInstructions', z.string(), '');

interface AnswerDialogProps {
  order: Order;
  request: ReturnRequest;
  answer: 'accept' | 'decline';
  onClose: () => void;
}

interface Values {
  instructions?: string;
  reason?: string;
}

export function AnswerDialog({ order, request, answer, onClose }: AnswerDialogProps): ReactNode {
  const send = useRequestChange<Values>(order, `/${request._id}/${answer}`);
  const isAccepting = answer === 'accept';
  function onFinish(values: Values): void {
    if (values.instructions !== undefined) lastInstructions.set(values.instructions);
    send.mutate(values, { onSuccess: onClose });
  }
  return (
    <FormDialog<Values>
      title={isAccepting ? t('Accept the return request') : t('Decline the return request')}
      okText={isAccepting ? t('Accept|return request') : t('Decline|return request')}
      confirmLoading={send.isPending}
      onCancel={onClose}
      formProps={{
        name: 'answer-request',
        initialValues: { instructions: lastInstructions.get() },
        onFinish,
      }}
    >
      <Form.Item
        name={isAccepting ? 'instructions' : 'reason'}
        label={isAccepting ? t('How to send the goods back') : t('Reason')}
        extra={t('The customer sees it on their order, and gets it by email if that is set up.')}
        rules={isAccepting ? [] : [required(t('Please enter a reason'))]}
      >
        <Input.TextArea autoFocus rows={4} maxLength={LIMITS.noteLength} />
      </Form.Item>
    </FormDialog>
  );
}
