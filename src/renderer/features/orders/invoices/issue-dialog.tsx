import { Alert, Button, Form, Input } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { InvoicePreview } from '@shared/api/sales/invoices';
import type { Address, Order } from '@shared/api/sales/orders';
import { formatDay, formatList } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { hasCode } from '@renderer/lib/http/request-error';
import { rich } from '@renderer/lib/language/rich';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { useInvoicePreview, useIssueInvoice } from './invoices-api';
import styles from './invoices.module.css';
import { MissingDetails } from './missing-details';

interface IssueDialogProps {
  order: Pick<Order, '_id' | 'number'>;
  onClose: () => void;
}

type Values = Address & { taxNumber: string };

/** Shows whom an order's invoice will name, and lets staff type another buyer. */
export function IssueDialog({ order, onClose }: IssueDialogProps): ReactNode {
  const { query, shown, renew } = useInvoicePreview(order._id);
  const issuing = useIssueInvoice(order._id);
  const [isTyping, setTyping] = useState(false);

  function issue({ taxNumber, ...address }: Values): void {
    if (!shown) return;
    const wish = {
      taxNumber,
      billingAddress: isTyping ? address : undefined,
      replace: shown.plan.replaces.length > 0,
      seen: shown.plan.seen,
    };
    issuing.mutate(wish, {
      onSuccess: onClose,
      onError(error) {
        if (hasCode(error, 'edit_conflict')) renew();
      },
    });
  }

  return (
    <FormDialog<Values>
      title={t('Invoice for order #{number}', { number: order.number })}
      width={480}
      okText={query.data?.replaces.length ? t('Replace invoice') : t('Issue invoice')}
      confirmLoading={issuing.isPending || query.isFetching}
      footer={query.isError ? null : undefined}
      onCancel={onClose}
      formProps={{ name: 'invoice', onFinish: issue }}
    >
      <QueryView query={query}>
        {(preview) => (
          <div className="stack">
            <MissingDetails missing={preview.missing} />
            {preview.replaces.length > 0 && (
              <Alert
                type="info"
                showIcon
                title={t(
                  'A credit note takes back {count, plural, one {invoice} other {invoices}} {labels}, and a new invoice bills the whole order.',
                  { count: preview.replaces.length, labels: formatList(preview.replaces) },
                )}
              />
            )}
            <Terms preview={preview} />
            <Buyer
              key={preview.seen}
              preview={preview}
              isTyping={isTyping}
              onType={() => setTyping(true)}
            />
            <p className="muted small">{t('Once it is issued, an invoice cannot be changed.')}</p>
          </div>
        )}
      </QueryView>
    </FormDialog>
  );
}

function Terms({
  preview: { totalPrice, openPrice, dueOn },
}: {
  preview: InvoicePreview;
}): ReactNode {
  const total = (
    <strong>
      <Money amount={totalPrice} />
    </strong>
  );
  if (!dueOn) return <p>{rich('It is for {total}, which is paid.', { total })}</p>;
  const day = formatDay(dueOn);
  return (
    <p>
      {openPrice === totalPrice
        ? rich('It is for {total}, due on {day}.', { total, day })
        : rich('It is for {total}, of which {open} is due on {day}.', {
            total,
            open: <Money amount={openPrice} />,
            day,
          })}
    </p>
  );
}

interface BuyerProps {
  preview: InvoicePreview;
  isTyping: boolean;
  onType: () => void;
}

function Buyer({ preview, isTyping, onType }: BuyerProps): ReactNode {
  const { buyerLines, billingAddress, taxNumber } = preview;
  const form = Form.useFormInstance<Values>();
  const { country } = useShop();
  useEffect(() => form.setFieldsValue({ taxNumber }), [form, taxNumber]);

  function startTyping(): void {
    form.setFieldsValue(billingAddress ?? { country: country ?? undefined });
    onType();
  }

  return (
    <>
      {!isTyping && (
        <div className={styles.buyer}>
          <div>
            {buyerLines.map((line, place) => (
              <div key={place}>{line}</div>
            ))}
            {!billingAddress && (
              <div className="muted">{t('No address of the buyer is known.')}</div>
            )}
          </div>
          <Button size="small" onClick={startTyping}>
            {billingAddress ? t('Change the address') : t('Add an address')}
          </Button>
        </div>
      )}
      <div>
        {isTyping && <AddressFields isOwn={false} />}
        <Form.Item name="taxNumber" label={t("Buyer's tax number (optional)")}>
          <Input autoComplete="off" maxLength={LIMITS.nameLength} />
        </Form.Item>
      </div>
    </>
  );
}
