import {
  ExperimentOutlined,
  FileTextOutlined,
  MessageOutlined,
  WarningOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import { countryName } from '@shared/addresses/country-names';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { ListedOrder, Order, OrderItem } from '@shared/api/sales/orders';
import type { Slot } from '@shared/api/sales/shipments';
import { wordLine } from '@shared/catalogue/word-line';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatList, formatNumber, keptByLocale } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { customerOf } from '@renderer/entities/order/order-names';
import { useShop } from '@renderer/entities/shop/shop-api';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from './columns.module.css';

/** As many as a row has room for. */
const SHOWN_LINES = 2;

export function OrderNumber({ order }: { order: ListedOrder }): ReactNode {
  const { number, note, latestNote, isSample } = order;
  const mark = (text: string): Record<string, string> => ({ title: text, 'aria-label': text });
  return (
    <span className={styles.number}>
      <strong>#{number}</strong>
      {note && (
        <FileTextOutlined
          className={styles.note}
          {...mark(t("Customer's note: {text}", { text: note }))}
        />
      )}
      {latestNote && (
        <MessageOutlined
          className={styles.note}
          {...mark(t('Note: {text}', { text: latestNote }))}
        />
      )}
      {isSample && <ExperimentOutlined className="muted" {...mark(t('Sample'))} />}
    </span>
  );
}

export function Customer({ order }: { order: Order }): ReactNode {
  const name = customerOf(order);
  return (
    <>
      <bdi title={name}>{name}</bdi>{' '}
      {order.channel === 'kiosk' && order.user.name && (
        <StatusBadge tone="neutral">{t('Kiosk')}</StatusBadge>
      )}
    </>
  );
}

function wordItem(item: OrderItem, quantity: number): string {
  const line = `${formatNumber(quantity)} × ${wordLine(item).label}`;
  const missing = item.missingQuantity;
  return missing > 0 ? t('{line} ({missing, number} missing)', { line, missing }) : line;
}

/** While an order has goods to send, only those are listed, and the lines that are short first. */
export function Items({ order }: { order: Order }): ReactNode {
  const isToPack = TO_SEND_STATUSES.includes(order.fulfilmentStatus);
  const quantityOf = (item: OrderItem): number => (isToPack ? item.quantityToShip : item.quantity);
  const items = order.orderItems.filter((item) => quantityOf(item) > 0);
  const short = items.filter((item) => item.missingQuantity > 0);
  const lines = [...new Set([...short, ...items])].map((item) => wordItem(item, quantityOf(item)));
  return (
    <div className={styles.items} title={lines.join('\n')}>
      <Lines lines={lines.slice(0, SHOWN_LINES)} marked={short.length} />
      {lines.length > SHOWN_LINES && <span className="muted">+{lines.length - SHOWN_LINES}</span>}
    </div>
  );
}

/** The city, and the country unless it is the store's own. */
export function Destination(props: { address: NonNullable<Order['shippingAddress']> }): ReactNode {
  const { city, postalCode, country, countryCode } = props.address;
  const isAtHome = useShop().country === countryCode && countryCode !== null;
  const where = countryCode ? countryName(countryCode) : country;
  return (
    <div
      className={styles.destination}
      title={formatList([postalCode, city, where].filter(Boolean), 'plain')}
    >
      <Lines lines={isAtHome ? [city] : [city, where]} />
    </div>
  );
}

/** The first `marked` of them stand out. */
function Lines({ lines, marked = 0 }: { lines: string[]; marked?: number }): ReactNode {
  return (
    <div className={styles.lines}>
      {lines.map((line, position) => (
        <div key={position} className={position < marked ? styles.short : undefined}>
          {position < marked && <WarningOutlined aria-hidden />}
          <bdi>{line}</bdi>
        </div>
      ))}
    </div>
  );
}

export function Via({ order: { delivery, channel } }: { order: Order }): ReactNode {
  const name = channel === 'counter' ? t('Counter') : nameMethod(delivery);
  return (
    <div className={styles.via} title={formatList([name, delivery.zone].filter(Boolean), 'plain')}>
      <Lines lines={[name]} />
    </div>
  );
}

const slotFormats = keptByLocale((tag, timeZone: string) => ({
  day: new Intl.DateTimeFormat(tag, { weekday: 'short', day: 'numeric', month: 'short', timeZone }),
  time: new Intl.DateTimeFormat(tag, { timeStyle: 'short', hourCycle: 'h23', timeZone }),
}));

export function SlotTimes({ slot }: { slot: Slot }): ReactNode {
  const { timeZone } = useShop();
  const { day, time } = slotFormats(timeZone);
  const [start, end] = [new Date(slot.start), new Date(slot.end)];
  return (
    <div className={styles.slot} title={wordSlot(slot, timeZone)}>
      <Lines lines={[day.format(start), `${time.format(start)}–${time.format(end)}`]} />
    </div>
  );
}
