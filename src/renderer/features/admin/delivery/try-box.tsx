import { Alert, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { isUsedIn } from '@shared/addresses/address-fields';
import { countryName } from '@shared/addresses/country-names';
import type { Offer, Offers, OffersRequest } from '@shared/api/delivery/offers';
import { LIMITS } from '@shared/api/rules/limits';
import { formatWeight } from '@shared/catalogue/weights';
import { wordLine } from '@shared/catalogue/word-line';
import { priceRowsOf } from '@shared/orders/price-rows';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { CountrySelect } from '@renderer/entities/country/country-select';
import { regionNameIn } from '@renderer/entities/order/address/region-name';
import { QuantityStepper } from '@renderer/entities/scanning/quantity-stepper';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useSettled } from '@renderer/lib/state/use-settled';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import styles from './delivery.module.css';
import { useFoundProducts, useOffers } from './setup-api';

const TYPING_MS = 300;

type Place = NonNullable<OffersRequest['shippingAddress']>;

interface TriedLine {
  _id: string;
  name: string;
  quantity: number;
}

/** Asks the shop what checkout would offer, and places nothing. */
export function TryBox(): ReactNode {
  const { country: home } = useShop();
  const [place, setPlace] = useState<Place>({ country: home ?? '' });
  const [lines, setLines] = useState<TriedLine[]>([]);
  const address = useSettled(place, TYPING_MS);
  const orderItems = lines.map(({ _id, quantity }) => ({ _id, quantity }));
  const isComplete = lines.length > 0 && address.country !== '';
  // By its name, since the shop's reasons quote the address.
  const offers = useOffers(
    isComplete
      ? { orderItems, shippingAddress: { ...address, country: countryName(address.country) } }
      : null,
  );
  const placeField = (name: 'region' | 'postalCode', label: string): ReactNode => (
    <label>
      {label}
      <Input
        maxLength={LIMITS.nameLength}
        value={place[name]}
        onChange={({ target }) => setPlace({ ...place, [name]: target.value })}
      />
    </label>
  );

  return (
    <Panel title={t('Try an address and a cart')}>
      <div className={styles.entry}>
        <label>
          {t('Country')}
          <CountrySelect value={place.country} onChange={(country) => setPlace({ country })} />
        </label>
        {place.country &&
          isUsedIn(place.country, 'region') &&
          placeField('region', regionNameIn(place.country))}
        {placeField('postalCode', t('Postal Code'))}
      </div>
      <TriedCart lines={lines} onChange={setLines} />
      <div aria-live="polite" className="stack">
        {isComplete ? (
          <QueryView query={offers}>{(answer) => <Outcome answer={answer} />}</QueryView>
        ) : (
          <p className="muted">
            {t('Choose a country and a product to see what checkout offers.')}
          </p>
        )}
      </div>
    </Panel>
  );
}

function TriedCart(props: {
  lines: TriedLine[];
  onChange: (lines: TriedLine[]) => void;
}): ReactNode {
  const { lines, onChange } = props;
  const [search, setSearch] = useState('');
  const found = useFoundProducts(useSettled(search, TYPING_MS)).data ?? [];
  const options = found
    .filter((product) => !lines.some(({ _id }) => _id === product._id))
    .map((product) => ({ value: product._id, label: wordLine(product).label }));
  return (
    <>
      <div className={styles.entry}>
        <label>
          {t('Add a product')}
          <Select<{ value: string; label: string } | null>
            labelInValue
            virtual={false}
            showSearch={{ filterOption: false, onSearch: setSearch }}
            notFoundContent={t('No product matches')}
            options={options}
            value={null}
            onChange={(chosen) => {
              setSearch('');
              if (chosen)
                onChange([...lines, { _id: chosen.value, name: chosen.label, quantity: 1 }]);
            }}
          />
        </label>
      </div>
      {lines.map((line, index) => (
        <div key={line._id} className={styles.row}>
          <div dir="auto">{line.name}</div>
          <QuantityStepper
            name={line.name}
            value={line.quantity}
            min={1}
            max={LIMITS.quantity}
            isDisabled={false}
            onChange={(quantity) => onChange(lines.with(index, { ...line, quantity }))}
            onRemove={() => onChange(lines.toSpliced(index, 1))}
          />
        </div>
      ))}
    </>
  );
}

function Outcome({ answer }: { answer: Offers }): ReactNode {
  const { country } = useShop();
  const { offers, refused, reason, weight } = answer;
  return (
    <>
      {weight > 0 && (
        <p className="muted">
          {t('The cart weighs {weight}.', { weight: formatWeight(weight, country) })}
        </p>
      )}
      {reason && <Alert type="warning" role="note" showIcon title={reason} />}
      <ul>
        {offers.map((offer) => (
          <OfferRow key={offer._id} offer={offer} />
        ))}
        {refused.map((method) => (
          <li key={method._id} className={styles.row}>
            <div>
              <strong dir="auto">{nameMethod(method)}</strong>
              <p className="muted small">{method.reason}</p>
            </div>
            <StatusBadge tone="neutral">{t('Not offered')}</StatusBadge>
          </li>
        ))}
      </ul>
    </>
  );
}

function OfferRow({ offer }: { offer: Offer }): ReactNode {
  const { currency, timeZone } = useShop();
  const { prices, slots, time } = offer;
  const next = slots?.find(({ isFull }) => !isFull);
  const when = [time, next && t('Next slot: {slot}', { slot: wordSlot(next, timeZone) })];
  const sums = priceRowsOf({ ...prices, currency, discountCode: null }, { isShipped: true });
  return (
    <li className={styles.row}>
      <div>
        <strong dir="auto">{nameMethod(offer)}</strong>
        <p className="muted small">
          {sums.map(([label, sum]) => `${label} ${formatMoney(sum, currency)}`).join(' · ')}
        </p>
        <p className="muted small">{when.filter(Boolean).join(' · ')}</p>
      </div>
      <strong>{t('Total {amount}', { amount: formatMoney(prices.totalPrice, currency) })}</strong>
    </li>
  );
}
