import type { Order } from '@shared/api/sales/orders';
import type { Return, ReturnRequest } from '@shared/api/sales/returns';
import { owedBack } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { paragraph, type Block, type Letter, type Letterhead } from './letter';
import { nameItem, orderLink, transferOf } from './order-blocks';

function goodsOf(
  title: string,
  order: Order,
  lines: { lineId: string; quantity: number }[],
): Block[] {
  const named = lines.flatMap(({ lineId, quantity }) => {
    const item = order.orderItems.find((one) => one.lineId === lineId);
    return item ? nameItem(item, quantity) : [];
  });
  return named.length > 0 ? [{ type: 'details', title, lines: named }] : [];
}

export function returnLetter(head: Letterhead, order: Order, taken: Return): Letter {
  const given = order.orderItems.filter(({ lineId }) => taken.newLineIds.includes(lineId));
  const isToSend = given.some(({ quantityToShip }) => quantityToShip > 0);
  const [{ number }, shop] = [order, head.shopName];
  return {
    subject:
      given.length > 0
        ? t('Exchange on your order {number} at {shop}', { number, shop })
        : t('Return on your order {number} at {shop}', { number, shop }),
    heading: t('We have received your return'),
    blocks: [
      ...goodsOf(t('Returned'), order, taken.lines),
      ...goodsOf(t('In exchange'), order, given),
      ...balanceOf(order, isToSend),
      ...transferOf(head, order),
      ...orderLink(head, order),
    ],
  };
}

/** Money that has gone back has a letter of its own. */
function balanceOf(order: Order, isToSend: boolean): Block[] {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  if (owedBack(order) > 0)
    return [paragraph(t('We will pay you back {amount}.', { amount: money(owedBack(order)) }))];
  if (order.balance <= 0) return isToSend ? [paragraph(t('There is nothing more to pay.'))] : [];
  const amount = money(order.balance);
  const waits = isToSend && order.paymentMethod !== 'Account' && !order.delivery.paysOnDelivery;
  return [
    paragraph(
      waits
        ? t('{amount} is left to pay. The new goods follow once that is paid.', { amount })
        : t('{amount} is left to pay.', { amount }),
    ),
  ];
}

/** For a request that is accepted or declined. */
export function answerLetter(head: Letterhead, order: Order, request: ReturnRequest): Letter {
  const isAccepted = request.status === 'accepted';
  const lines = request.answer.split(/[\r\n]+/).filter(Boolean);
  const title = isAccepted ? t('What to do next') : t('Reason');
  return {
    subject: t('Your return request for order {number} at {shop}', {
      number: order.number,
      shop: head.shopName,
    }),
    heading: isAccepted ? t('We have accepted your return') : t('We cannot accept your return'),
    blocks: [
      ...goodsOf(t('Items'), order, request.lines),
      ...(lines.length > 0 ? [{ type: 'details', title, lines } satisfies Block] : []),
      ...orderLink(head, order),
    ],
  };
}
