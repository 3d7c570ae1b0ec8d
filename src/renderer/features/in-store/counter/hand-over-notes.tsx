import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { AHEAD_CHANNELS } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { rich } from '@renderer/lib/language/rich';
import {
  hasGoodsToHandOver,
  isStopped,
  itemsToHandOver,
  obstacleToHandOver,
} from './till/what-to-hand-over';

/** What staff must know before they hand a web order over, beyond what it holds. */
export function HandOverNotes({ order }: { order: Order }): ReactNode {
  const { timeZone } = useShop();
  const { delivery, note, channel } = order;
  const isInShop = hasGoodsToHandOver(order);
  const way = [nameMethod(delivery), delivery.slot && wordSlot(delivery.slot, timeZone)];
  return (
    <>
      {AHEAD_CHANNELS.includes(channel) && (
        <p className="muted">{way.filter(Boolean).join(' · ')}</p>
      )}
      {note && <p>{rich("Customer's note: {text}", { text: <bdi>{note}</bdi> })}</p>}
      {isInShop && isStopped(order) && (
        <Alert
          type="error"
          role="note"
          showIcon
          title={t("Hand nothing over. The order's page says why.")}
        />
      )}
      {isInShop && !isStopped(order) && <PartToHandOver order={order} />}
    </>
  );
}

function PartToHandOver({ order }: { order: Order }): ReactNode {
  const isPart = order.isWaitingForGoods || order.orderItems.some((item) => item.shippedQuantity);
  if (!isPart || obstacleToHandOver(order)) return null;
  const list = (
    <ul>
      {itemsToHandOver(order).map((item) => (
        <li key={item.lineId}>
          {formatNumber(item.quantity)} × <bdi>{wordLine(item).label}</bdi>
        </li>
      ))}
    </ul>
  );
  return (
    <Alert type="info" role="note" showIcon title={t('Hand over only this')} description={list} />
  );
}
