import { Input } from 'antd';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { LIMITS } from '@shared/api/rules/limits';
import type { Prices } from '@shared/orders/price-rows';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { cartItems, orderNote, shippingAddress } from '@renderer/entities/cart/cart';
import type { CartItem } from '@renderer/entities/cart/cart-item';
import { LineChanges } from '@renderer/entities/cart/cart-notices';
import { EmptyCartNotice } from '@renderer/entities/cart/empty-cart-notice';
import { subtotalOf } from '@renderer/entities/cart/price-cart';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { PriceRows, PriceSums } from '@renderer/entities/order/views/price-summary';
import { ItemAmount, ItemLine } from '@renderer/entities/product/item-line';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useStore } from '@renderer/lib/state/store';
import { Panel } from '@renderer/ui/layout/panel';
import type { Booking } from '../delivery/chosen-offer';

interface Booked {
  booking: Booking | null;
}

export function DeliveryPanel({ collects, booking }: Booked & { collects: boolean }): ReactNode {
  const address = useStore(shippingAddress);
  return (
    <Panel
      title={collects ? t('Pickup') : t('Shipping')}
      extra={<Link to="/shipping">{t('Edit')}</Link>}
    >
      {!collects &&
        (address ? (
          <AddressLines address={address} />
        ) : (
          <p className="muted">{t('No address yet')}</p>
        ))}
      {booking && <BookedMethod {...booking} />}
      <NoteField />
    </Panel>
  );
}

function BookedMethod({ offer, slot }: Booking): ReactNode {
  const { timeZone } = useShop();
  const { name, kind, time, instructions } = offer;
  const when = slot ? wordSlot(slot, timeZone) : time;
  // A method with no name would only repeat the panel's title.
  const title = name || kind === 'local' ? nameMethod(offer) : '';
  if (!title && !when && !instructions) return null;
  return (
    <div dir="auto">
      {title && <strong>{title}</strong>}
      {when && <div>{when}</div>}
      {instructions.split('\n').map((line, index) => (
        <div key={index} className="muted">
          {line}
        </div>
      ))}
    </div>
  );
}

function NoteField(): ReactNode {
  const id = useId();
  const note = useStore(orderNote);
  return (
    <div>
      <label htmlFor={id}>{t('{label} (optional)', { label: t('Note for the shop') })}</label>
      <Input.TextArea
        id={id}
        dir="auto"
        rows={2}
        maxLength={LIMITS.customerNoteLength}
        value={note ?? ''}
        onChange={(event) => orderNote.set(event.target.value || null)}
      />
    </div>
  );
}

export function ItemsPanel({ booking }: Booked): ReactNode {
  const { currency } = useShop();
  const items = useStore(cartItems);
  const pricesThere = new Map(booking?.offer.prices.items.map(({ _id, price }) => [_id, price]));
  const priceOf = ({ _id, price }: CartItem): number => pricesThere.get(_id) ?? price;
  return (
    <Panel title={t('Items')} extra={<Link to="/cart">{t('Edit')}</Link>}>
      {items.length === 0 ? (
        <EmptyCartNotice />
      ) : (
        <ul>
          {items.map((item) => (
            <ItemLine key={item._id} item={item} note={<LineChanges item={item} />}>
              <ItemAmount item={{ ...item, price: priceOf(item) }} currency={currency} />
            </ItemLine>
          ))}
        </ul>
      )}
      {items.some((item) => priceOf(item) !== item.price) && (
        <p className="muted small">{t('These prices follow the tax for your address.')}</p>
      )}
    </Panel>
  );
}

export function PreviewSums({ prices, booking }: Booked & { prices: Prices | null }): ReactNode {
  const { currency } = useShop();
  const items = useStore(cartItems);
  if (prices) {
    const isShipped = booking?.offer.kind !== 'pickup' || prices.shippingPrice > 0;
    return <PriceSums prices={prices} isShipped={isShipped} totalLabel={t('Order Total')} />;
  }
  const unknown = items.length > 0 ? '–' : formatMoney(0, currency);
  return (
    <PriceRows
      rows={[
        [t('Items|their price together'), formatMoney(subtotalOf(items, currency), currency)],
        [t('Shipping'), unknown],
        [t('Tax'), unknown],
        [t('Order Total'), unknown],
      ]}
    />
  );
}
