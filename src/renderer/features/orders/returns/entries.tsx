import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { RequestStatus } from '@shared/api/sales/return-terms';
import type { Return, ReturnRequest } from '@shared/api/sales/returns';
import { wordLine } from '@shared/catalogue/word-line';
import { RETURN_REASON_NAMES } from '@shared/orders/return-reasons';
import { formatList, formatMoney } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from './returns.module.css';

function nameUnits(
  order: Order,
  { lineId, quantity }: { lineId: string; quantity: number },
): string {
  const item = order.orderItems.find((one) => one.lineId === lineId);
  return `${quantity} × ${item ? wordLine(item).label : ''}`;
}

const STATUSES: Record<RequestStatus, [Phrase, 'success' | 'warning' | 'neutral']> = {
  open: [msg('Waiting for an answer'), 'warning'],
  accepted: [msg('Accepted|return request'), 'success'],
  declined: [msg('Declined|return request'), 'neutral'],
  withdrawn: [msg('Withdrawn|return request'), 'neutral'],
  received: [msg('Goods received|return request'), 'success'],
};

interface RequestEntryProps {
  order: Order;
  request: ReturnRequest;
  /** What can be done about it. */
  children?: ReactNode;
}

export function RequestEntry({ order, request, children }: RequestEntryProps): ReactNode {
  const { status, lines, reason, note, answer, createdAt } = request;
  const [name, tone] = STATUSES[status];
  return (
    <li>
      <div className={styles.row}>
        <h3>{rich('Requested on {day}', { day: <ShopTime at={createdAt} /> })}</h3>
        <StatusBadge tone={tone}>{say(name)}</StatusBadge>
      </div>
      {lines.map((line) => (
        <p key={line.lineId}>
          <bdi>{nameUnits(order, line)}</bdi>
        </p>
      ))}
      <p className={`muted ${styles.said}`}>
        {say(RETURN_REASON_NAMES[reason])}
        {note && ' · '}
        <bdi>{note}</bdi>
      </p>
      {answer && (
        <Alert
          type="info"
          role="note"
          title={status === 'declined' ? t('Reason') : t('What to do next')}
          description={
            <p className={styles.said} dir="auto">
              {answer}
            </p>
          }
        />
      )}
      {children && <div className="cluster">{children}</div>}
    </li>
  );
}

interface ReturnEntryProps {
  order: Order;
  taken: Return;
  /** Only staff are told what became of the goods. */
  isForStaff?: boolean;
}

export function ReturnEntry({ order, taken, isForStaff }: ReturnEntryProps): ReactNode {
  const day = <ShopTime at={taken.createdAt} />;
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const given = order.orderItems.filter(({ lineId }) => taken.newLineIds.includes(lineId));
  return (
    <li>
      <h3>
        {taken.newLineIds.length > 0
          ? rich('Exchanged on {day}', { day })
          : rich('Returned on {day}', { day })}
      </h3>
      {taken.lines.map((line, position) => {
        const fate =
          isForStaff && (line.restock ? t('Can be sold again') : t('Cannot be sold again'));
        const remarks = [line.reason && say(RETURN_REASON_NAMES[line.reason]), fate, line.note];
        return (
          <div key={position} className={styles.row}>
            <div>
              <bdi>{nameUnits(order, line)}</bdi>
              <p className="muted small">{remarks.filter(Boolean).join(' · ')}</p>
            </div>
            <span>{money(-line.amount)}</span>
          </div>
        );
      })}
      {taken.shippingPrice > 0 && (
        <p className={styles.row}>
          <span>{t('Shipping')}</span>
          <span>{money(-taken.shippingPrice)}</span>
        </p>
      )}
      {given.length > 0 && (
        <p className={styles.row}>
          <span>
            {t('In exchange: {goods}', {
              goods: formatList(given.map((item) => nameUnits(order, item))),
            })}
          </span>
          <span>{money(taken.exchangePrice)}</span>
        </p>
      )}
    </li>
  );
}
