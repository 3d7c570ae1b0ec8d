import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Zone } from '@shared/api/delivery/zones';
import { LIMITS } from '@shared/api/rules/limits';
import type { DeliveryKind } from '@shared/api/sales/order-terms';
import { KIND_NAMES, nameMethod } from '@shared/orders/word-delivery';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { useShop } from '@renderer/entities/shop/shop-api';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import { createMethod, fetchMethod, updateMethod } from '../setup-api';
import { useDialogEdit } from '../use-dialog-edit';
import { AreaFields } from '../zones/area-fields';
import { nameZone } from '@renderer/entities/delivery/word-zone';
import { methodWords, toNewMethod, type MethodValues } from './method-values';
import { RatesField } from './rates-field';
import { ScheduleField } from './schedule-field';

interface MethodDialogProps {
  /** Without an id, it is added. */
  method: MethodValues & { _id?: string };
  zones: Zone[];
  onSaved: () => void;
  onClose: () => void;
}

export const ADD_METHOD: Record<DeliveryKind, Phrase> = {
  ship: msg('Add shipping'),
  local: msg('Add local delivery'),
  pickup: msg('Add pickup'),
};

const EXAMPLES: Record<DeliveryKind, { time: Phrase; instructions: Phrase }> = {
  ship: {
    time: msg('Such as: 2 to 4 working days'),
    instructions: msg('Such as: Someone has to sign for the parcel'),
  },
  local: {
    time: msg('Such as: On the next working day'),
    instructions: msg('Such as: We call before we come'),
  },
  pickup: {
    time: msg('Such as: Usually ready in 2 hours'),
    instructions: msg('Where and when to collect'),
  },
};

export function MethodDialog({ method, zones, onSaved, onClose }: MethodDialogProps): ReactNode {
  const shop = useShop();
  const { kind } = method;
  const name = nameMethod(method);
  const { edit, refusal } = useDialogEdit<MethodValues>({
    name,
    words: methodWords(shop, zones),
    opened: method,
    id: method._id,
    fetch: fetchMethod,
    create: (values) => createMethod(toNewMethod(kind, values)),
    update: updateMethod,
    onSaved,
  });
  return (
    <EditDialog
      edit={edit}
      name="method"
      width={600}
      title={method._id ? t('Edit {name}', { name }) : say(ADD_METHOD[kind])}
      okText={t('Save')}
      onCancel={onClose}
    >
      <div className="field-row">
        <Form.Item name="name" label={t('Name at checkout')}>
          <Input maxLength={LIMITS.nameLength} placeholder={say(KIND_NAMES[kind])} autoFocus />
        </Form.Item>
        {kind === 'ship' && (
          <Form.Item name="zoneId" label={t('Zone')}>
            <Select
              virtual={false}
              options={zones.map((zone) => ({ value: zone._id, label: nameZone(zone) }))}
            />
          </Form.Item>
        )}
      </div>
      {kind === 'local' && <AreaFields isLocal />}
      <RatesField />
      <div className="field-row">
        <Form.Item name="freeAbove" label={t('Free above')}>
          <MoneyInput currency={shop.currency} placeholder={t('Never free')} />
        </Form.Item>
        <Form.Item name="minimumOrder" label={t('Minimum order')}>
          <MoneyInput currency={shop.currency} placeholder={t('None')} />
        </Form.Item>
      </div>
      <Form.Item name="time" label={t('How long it takes')}>
        <Input maxLength={LIMITS.nameLength} placeholder={say(EXAMPLES[kind].time)} />
      </Form.Item>
      <Form.Item name="instructions" label={t('Instructions')}>
        <Input.TextArea
          autoSize={{ minRows: 1 }}
          maxLength={LIMITS.customerNoteLength}
          placeholder={say(EXAMPLES[kind].instructions)}
        />
      </Form.Item>
      {kind !== 'ship' && (
        <>
          <Form.Item name="allowsPayOnDelivery" valuePropName="checked">
            <Checkbox>{t('Customers can pay when they get their order')}</Checkbox>
          </Form.Item>
          <ScheduleField />
        </>
      )}
      {refusal}
    </EditDialog>
  );
}
