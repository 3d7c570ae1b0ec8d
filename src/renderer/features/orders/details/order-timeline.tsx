import { Button, Input, Timeline } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { OrderEventName } from '@shared/api/sales/order-terms';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { withModKey } from '@renderer/lib/commands/use-shortcuts';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './order-timeline.module.css';
import { useAddNote, useTimeline } from './details-api';

const EVENT_NAMES: Record<OrderEventName, Phrase> = {
  place: msg('Placed'),
  note: msg('Note'),
  accept_quote: msg('Made from a quote'),
  give_discount: msg('Discount given'),
  put_on_account: msg('On account'),
  correct_address: msg('Address corrected'),
  set_customer: msg('Customer changed'),
  erase_customer: msg('Customer erased'),
  edit: msg('Edited'),
  return: msg('Goods returned'),
  exchange: msg('Exchanged'),
  hand_over_new: msg('New goods handed over'),
  send_new: msg('New goods are to be sent'),
  issue_invoice: msg('Invoice issued'),
  issue_credit_note: msg('Credit note issued'),
  request_return: msg('Return requested'),
  accept_return: msg('Return request accepted'),
  decline_return: msg('Return request declined'),
  withdraw_return: msg('Return request withdrawn'),
  pay_nothing: msg('Nothing to pay'),
  pay_at_counter: msg('Payment recorded'),
  take_deposit: msg('Deposit taken'),
  pay_part: msg('Part payment taken'),
  credit: msg('Taken off the balance'),
  refund_deposit: msg('Deposit paid back'),
  start_payment: msg('PayPal payment started'),
  confirm_payment: msg('Paid through PayPal'),
  release_payment: msg('PayPal payment did not go through'),
  set_tracking: msg('Tracking number set'),
  void_payment: msg('Payment voided'),
  mark_test: msg("Test order: paid in PayPal's sandbox"),
  hold: msg('Put on hold'),
  end_hold: msg('No longer on hold'),
  settle_by_hand: msg('Settled by hand'),
  start_refund: msg('Refund started'),
  fail_refund: msg('Refund did not go through'),
  refund_part: msg('Partly refunded'),
  refund_all: msg('Refunded in full'),
  restock: msg('Free items put back in stock'),
  cancel: msg('Cancelled'),
  cancel_rest: msg('The rest was cancelled'),
  pay_by_deposit: msg('Covered by what was paid'),
  expire: msg('Expired unpaid'),
  ready: msg('Marked ready'),
  unpack: msg('To be packed again'),
  ship: msg('Marked shipped'),
  deliver: msg('Marked delivered'),
  call_off: msg('Shipment called off'),
  put_on_hold: msg('Put on hold'),
  release: msg('No longer on hold'),
  undo_hold: msg('Undone: no longer on hold'),
  undo_release: msg('Undone: on hold again'),
  drop_rest: msg('Nothing more to send'),
  resume_rest: msg('Goods are to be sent again'),
  undo_to_partly_shipped: msg('Undone: partly shipped again'),
  undo_to_rest_ready: msg('Undone: the rest is ready again'),
  undo_to_open: msg('Undone: open again'),
  undo_to_ready: msg('Undone: ready again'),
  undo_to_shipped: msg('Undone: shipped again'),
  undo_to_delivered: msg('Undone: delivered again'),
};

/** An order's history and the notes that only staff see, newest first. */
export function OrderTimeline({ orderId }: { orderId: string }): ReactNode {
  const timeline = useTimeline(orderId);
  return (
    <Panel title={t('Timeline')}>
      <NoteForm orderId={orderId} />
      <QueryView query={timeline}>
        {(events) => (
          <Timeline
            className={styles.timeline}
            items={events.toReversed().map(({ _id, event, detail, authorName, createdAt }) => ({
              key: _id,
              content: (
                <>
                  <strong>{say(EVENT_NAMES[event])}</strong>
                  {detail && (
                    <p className={styles.detail} data-event={event} dir="auto">
                      {detail}
                    </p>
                  )}
                  <p className="muted small">
                    <bdi>{authorName}</bdi> · <ShopTime at={createdAt} withClock />
                  </p>
                </>
              ),
            }))}
          />
        )}
      </QueryView>
    </Panel>
  );
}

function NoteForm({ orderId }: { orderId: string }): ReactNode {
  const [text, setText] = useState('');
  const addNote = useAddNote(orderId);
  const isEmpty = text.trim() === '';
  const save = (): void => {
    if (!isEmpty && !addNote.isPending) addNote.mutate(text, { onSuccess: () => setText('') });
  };
  return (
    <div className={styles.form}>
      <Input.TextArea
        aria-label={t('Note for staff')}
        placeholder={t('A note that only staff see')}
        autoSize={{ maxRows: 8 }}
        maxLength={LIMITS.noteLength}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPressEnter={(event) => {
          if (event.ctrlKey || event.metaKey) save();
        }}
      />
      <Button title={withModKey('↵')} disabled={isEmpty} loading={addNote.isPending} onClick={save}>
        {t('Add note')}
      </Button>
    </div>
  );
}
