import { Button } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MailKind, MailStatus, OutboxMessage } from '@shared/api/store/mail';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import type { ListColumn } from '@renderer/ui/list/list-table';
import { useRetryMail } from './mail-api';
import styles from './outbox.module.css';

const KINDS: Record<MailKind, Phrase> = {
  confirmation: msg('Confirmation'),
  order_link: msg('Link to the order'),
  edited: msg('Order changed'),
  shipped: msg('Shipping notice'),
  out_for_delivery: msg('Out for delivery'),
  ready_to_collect: msg('Ready to collect'),
  return: msg('Return notice'),
  return_accepted: msg('Return request accepted'),
  return_declined: msg('Return request declined'),
  refund: msg('Refund notice'),
  invoice: msg('Invoice or credit note'),
  password_reset: msg('Password reset'),
  invitation: msg('Invitation'),
  email_proof: msg('Address confirmation'),
};

const BADGES: Record<
  MailStatus,
  { tone: ComponentProps<typeof StatusBadge>['tone']; name: Phrase }
> = {
  waiting: { tone: 'warning', name: msg('Waiting') },
  sending: { tone: 'neutral', name: msg('Sending') },
  sent: { tone: 'success', name: msg('Sent') },
  failed: { tone: 'danger', name: msg('Failed') },
};

export const outboxColumns = (): ListColumn<OutboxMessage>[] => [
  { key: 'message', title: t('MESSAGE'), render: (_, message) => <MessageCell {...message} /> },
  {
    key: 'status',
    title: t('STATUS'),
    align: 'right',
    width: 1,
    render: (_, message) => <StatusCell {...message} />,
  },
];

function MessageCell(message: OutboxMessage): ReactNode {
  const { kind, order, recipient, problem, createdAt, nextAttemptAt } = message;
  return (
    <div className={styles.message}>
      <div>
        {say(KINDS[kind])} {order && <Link to={orderRoute(order._id)}>#{order.number}</Link>}{' '}
        {rich('to {recipient}', { recipient: <bdi>{recipient}</bdi> })}
      </div>
      <div className="small muted">
        {rich('Queued {time}', { time: <ShopTime at={createdAt} withClock /> })}
        {nextAttemptAt && (
          <>
            {' · '}
            {rich('due {time}', { time: <ShopTime at={nextAttemptAt} withClock /> })}
          </>
        )}
      </div>
      {problem && <div className={`small ${styles.problem}`}>{problem}</div>}
    </div>
  );
}

function StatusCell({ _id, status, problem, recipient }: OutboxMessage): ReactNode {
  const retry = useRetryMail();
  return (
    <div className={styles.status}>
      <StatusBadge tone={BADGES[status].tone}>{say(BADGES[status].name)}</StatusBadge>
      {problem && status !== 'sending' && (
        <Button
          size="small"
          aria-label={t('Retry the message to {recipient}', { recipient })}
          loading={retry.isPending}
          onClick={() => retry.mutate({ id: _id })}
        >
          {t('Retry')}
        </Button>
      )}
    </div>
  );
}
