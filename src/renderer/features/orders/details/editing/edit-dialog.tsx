import { Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { OrderEditRequest } from '@shared/api/selling/edits';
import { t } from '@shared/words/say';
import { usePreview } from '@renderer/entities/edit/use-preview';
import { ChangedNotice } from '@renderer/entities/order/money-back/changed-notice';
import { useOpenedOrder } from '@renderer/entities/order/money-back/use-opened-order';
import { useShop } from '@renderer/entities/shop/shop-api';
import { randomId } from '@renderer/lib/state/random-id';
import { useSettled } from '@renderer/lib/state/use-settled';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { addressIn, DeliveryFields, type AddressKind } from './delivery-fields';
import { hasGoodsToEdit, requestOf, UNTOUCHED, type DraftProps } from './edit-draft';
import { EditOutcome } from './edit-outcome';
import { fetchEditPreview, useSaveEdit } from './editing-api';
import { GoodsFields } from './goods-fields';
import { AddressDialog, CustomLineDialog } from './part-dialogs';
import styles from './editing.module.css';

const TYPING_PAUSE_MS = 200;

interface EditOrderDialogProps {
  order: Order;
  onSaved: (order: Order, before: Order) => void;
  onClose: () => void;
}

export function EditOrderDialog(props: EditOrderDialogProps): ReactNode {
  const { order, before, askAgain } = useOpenedOrder(props.order);
  const shop = useShop();
  const [draft, setDraft] = useState(UNTOUCHED);
  const [part, setPart] = useState<AddressKind | 'custom' | null>(null);
  const settled = useSettled(draft, TYPING_PAUSE_MS);
  const preview = usePreview(requestOf(order, settled), (request, signal) =>
    fetchEditPreview(order._id, request, signal).catch((error: unknown) => {
      if (error instanceof Error) askAgain(() => undefined)(error);
      throw error;
    }),
  );
  const saving = useSaveEdit(order._id);
  const shown = settled === draft && preview.shown?.plan.changes.length ? preview.shown : null;

  const change: DraftProps['change'] = (changeOf) =>
    setDraft((old) => ({ ...old, ...changeOf(old) }));
  const fields = { order, draft, change };
  function finishPart(changeOf: Parameters<typeof change>[0]): void {
    change(changeOf);
    setPart(null);
  }

  function save(told: Pick<OrderEditRequest, 'reason' | 'notify'>): void {
    if (!shown) return;
    saving.mutate(
      { ...shown.request, ...told },
      {
        onSuccess: (answer) => props.onSaved(answer.order, order),
        onError: askAgain(preview.renew),
      },
    );
  }

  const name = 'order-edit';
  return (
    <>
      <Dialog
        title={t('Edit order #{number}', { number: order.number })}
        width={920}
        style={{ top: 40 }}
        mask={{ closable: false }}
        okText={t('Save changes')}
        okButtonProps={{ htmlType: 'submit', form: name, disabled: !shown }}
        confirmLoading={saving.isPending}
        onCancel={props.onClose}
      >
        <ShopForm name={name} autoComplete="off" initialValues={{ notify: true }} onFinish={save}>
          <div className={styles.columns}>
            <div className="stack">
              <ChangedNotice order={order} before={before} />
              {hasGoodsToEdit(order) && (
                <GoodsFields {...fields} onCustom={() => setPart('custom')} />
              )}
              <DeliveryFields {...fields} onAddress={setPart} />
            </div>
            <div className="stack">
              <EditOutcome {...fields} preview={preview.query} />
              <div className="fields">
                <Form.Item name="reason" label={t('Reason')}>
                  <Input
                    placeholder={t('Optional. The customer sees it.')}
                    maxLength={LIMITS.nameLength}
                  />
                </Form.Item>
                {shop.sendsMail && order.user.email && !order.isSample && (
                  <Form.Item name="notify" valuePropName="checked">
                    <Checkbox>{t('Tell the customer by e-mail')}</Checkbox>
                  </Form.Item>
                )}
              </div>
            </div>
          </div>
        </ShopForm>
      </Dialog>
      {part === 'custom' && (
        <CustomLineDialog
          order={order}
          onClose={() => setPart(null)}
          onDone={(what) => {
            const line = { key: randomId(), label: what.name, quantity: 1, what };
            finishPart(({ added }) => ({ added: [...added, line] }));
          }}
        />
      )}
      {part && part !== 'custom' && (
        <AddressDialog
          title={part === 'shippingAddress' ? t('Shipping address') : t('Billing address')}
          address={
            addressIn(fields, part) ??
            addressIn(fields, 'shippingAddress') ?? {
              fullName: order.user.name,
              country: shop.country ?? undefined,
            }
          }
          onClose={() => setPart(null)}
          onDone={(address) => finishPart(() => ({ [part]: address }))}
        />
      )}
    </>
  );
}
