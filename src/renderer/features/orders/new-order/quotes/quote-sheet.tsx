import type { ReactNode } from 'react';
import { countryCodeOf } from '@shared/addresses/country-names';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import type { Address } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { wordLine } from '@shared/catalogue/word-line';
import type { Printout } from '@shared/desktop/bridge';
import { priceRowsOf } from '@shared/orders/price-rows';
import { formatDate, formatDay, formatMoney, formatNumber } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import type { PaperId } from '@renderer/entities/paper/paper-kinds';
import { linesOf, PostalAddress } from '@renderer/entities/paper/postal-address';
import { loadLanguagesOf, localeOf } from '@renderer/entities/paper/order-locale';
import { toDocument } from '@renderer/entities/paper/to-document';
import { isSent } from '../pricing';

export async function toQuotePaper(
  quote: SavedQuote,
  shop: ShopInfo,
  paper: PaperId,
): Promise<Printout> {
  await loadLanguagesOf([quote.prices]);
  const sheet = {
    view: <QuoteSheet quote={quote} shop={shop} />,
    locale: localeOf(quote.prices, shop),
  };
  return toDocument(t('Quote {number}', { number: quote.number }), paper, [sheet]);
}

function QuoteSheet({ quote, shop }: { quote: SavedQuote; shop: ShopInfo }): ReactNode {
  const { number, customer, fields, prices } = quote;
  const title = t('Quote {number}', { number });
  const sentTo = prices.method && prices.method.kind !== 'pickup' ? fields.shippingAddress : null;
  const money = (amount: number): string => formatMoney(amount, prices.currency);
  const postal = (address: Address): ReactNode => {
    const located = { ...address, countryCode: countryCodeOf(address.country) };
    return <PostalAddress address={located} lines={linesOf(located, shop)} />;
  };
  const sum = (label: string, amount: number): ReactNode => (
    <p key={label}>
      <span>{label}</span>
      <span className="figure">{money(amount)}</span>
    </p>
  );

  return (
    <section lang={localeTag()}>
      <header>
        <div>
          <h1 dir="auto">{shop.name}</h1>
          <p dir="auto">{shop.address}</p>
          <h2>{title}</h2>
          <p>{formatDate(quote.createdAt, shop.timeZone)}</p>
        </div>
      </header>
      <div className="parties">
        <div>
          <h3>{t('Customer')}</h3>
          {fields.billingAddress ? (
            postal(fields.billingAddress)
          ) : (
            <>
              <p dir="auto">{customer.name}</p>
              <p dir="auto">{customer.company}</p>
            </>
          )}
        </div>
        {sentTo && (
          <div>
            <h3>{t('Ship to')}</h3>
            {postal(sentTo)}
          </div>
        )}
        <div>
          <h3>{t('Valid until')}</h3>
          <p>{formatDay(quote.validUntil)}</p>
        </div>
      </div>
      {fields.note && (
        <p className="note" dir="auto">
          {fields.note}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th>{t('Items of quote {number}', { number })}</th>
            <th className="figure">{t('Qty')}</th>
            <th className="figure">{t('Price')}</th>
            <th className="figure">{t('Amount')}</th>
          </tr>
        </thead>
        <tbody>
          {prices.lines.map((line, position) => (
            <tr key={position}>
              <td>
                <p dir="auto">{line.name}</p>
                <p className="detail" dir="auto">
                  {[wordLine(line).details, line.sku].filter(Boolean).join(' · ')}
                </p>
              </td>
              <td className="figure">{formatNumber(line.quantity)}</td>
              <td className="figure">{money(line.price)}</td>
              <td className="figure">{money(line.total)}</td>
            </tr>
          ))}
          <tr className="closing">
            <td colSpan={4}>
              <div className="sums">
                {priceRowsOf(prices, { isShipped: isSent(prices) }).map((row) => sum(...row))}
                <strong>{sum(t('Total'), prices.totalPrice)}</strong>
              </div>
              <p>{t('This quote reserves no goods.')}</p>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  );
}
