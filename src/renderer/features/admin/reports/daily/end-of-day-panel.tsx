import type { ReactNode } from 'react';
import type { EndOfDay } from '@shared/api/operations/reports';
import { sumOf } from '@shared/lists/sums';
import type { PriceRow } from '@shared/orders/price-rows';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { TENDER_NAMES } from '@renderer/entities/order/payment/payment-names';
import { PriceRows } from '@renderer/entities/order/views/price-summary';
import { useShop } from '@renderer/entities/shop/shop-api';
import { wordDeviceName } from '@renderer/lib/identity/device-name';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import { Panel } from '@renderer/ui/layout/panel';
import { useReportDay } from '../day-ranges';
import { useEndOfDay } from '../reports-api';
import styles from '../reports.module.css';
import { TakingsTable, type TakingsRow } from '../takings-table';
import { DeviceNameField } from './device-name-field';

export function EndOfDayPanel(): ReactNode {
  const [day, setDay] = useReportDay();
  const query = useEndOfDay(day);
  return (
    <Panel
      title={t('End of day')}
      extra={<DayPicker label={t('Day')} day={day} onChange={setDay} />}
    >
      <QueryView query={query}>
        {(report) => (
          <div className={`stack ${styles.answer}`} aria-busy={query.isPlaceholderData}>
            <DayTakings report={report} />
            {usesAccount(report) && <SalesFromMoney report={report} />}
          </div>
        )}
      </QueryView>
      <DeviceNameField />
    </Panel>
  );
}

function DayTakings({ report }: { report: EndOfDay }): ReactNode {
  const { total, methods } = report;
  const { hasSamples, currency } = useShop();
  if (methods.length === 0) {
    return (
      <p className="muted">
        {t('No money was taken or given back on this day.')}{' '}
        {total.orders > 0 &&
          !usesAccount(report) &&
          t('It had {count, plural, one {# free order} other {# free orders}}.', {
            count: total.orders,
          })}{' '}
        {hasSamples && t('Sample orders are not counted.')}
      </p>
    );
  }
  const ordersAddUp = sumOf(methods, 'orders') === total.orders;
  const rows = methods.flatMap(({ method, devices, ...takings }): TakingsRow[] => [
    { key: method, name: say(TENDER_NAMES[method]), takings, level: 'subtotal' },
    ...devices.map(({ device, ...own }): TakingsRow => ({
      key: `${method} ${device}`,
      name: wordDeviceName(device),
      takings: own,
      level: 'part',
    })),
  ]);
  return (
    <>
      <TakingsTable
        caption={t('Takings')}
        heading={t('Method and device')}
        rows={rows}
        total={total}
      />
      <p className="muted small">
        {!usesAccount(report) && describeSales(total, currency)}{' '}
        {!ordersAddUp &&
          t(
            'An order counts under each way in which it was paid. The total counts it once, also if it was free.',
          )}{' '}
        {total.fees !== 0 &&
          t("PayPal's fees, not taken off, are {fees}.", {
            fees: formatMoney(total.fees, currency),
          })}
      </p>
    </>
  );
}

const usesAccount = ({ onAccount }: EndOfDay): boolean =>
  onAccount.sold !== 0 || onAccount.paid !== 0;

/** How the day's money leads to its sales. */
function SalesFromMoney({ report: { total, onAccount, sales } }: { report: EndOfDay }): ReactNode {
  const { currency } = useShop();
  const money = (amount: number): string => formatMoney(amount, currency);
  const rows: PriceRow[] = [
    [t('Net takings'), total.net],
    ...(total.deposits === 0 ? [] : [[t('Deposits'), 0 - total.deposits] satisfies PriceRow]),
    [t('Sold on account, with edits and returns'), onAccount.sold],
    [t('Paid on account, less paid back'), 0 - onAccount.paid],
    [t("The day's sales"), sales],
  ];
  return (
    <>
      <PriceRows rows={rows.map(([label, sum]) => [label, money(sum)])} />
      <p className="muted small">
        {t('They include {tax} tax and {shipping} shipping.', {
          tax: money(total.tax),
          shipping: money(total.shipping),
        })}
      </p>
    </>
  );
}

function describeSales(total: EndOfDay['total'], currency: string): string {
  const money = (amount: number): string => formatMoney(amount, currency);
  const [tax, shipping] = [money(total.tax), money(total.shipping)];
  if (total.deposits === 0) {
    return t('The net includes {tax} tax and {shipping} shipping.', { tax, shipping });
  }
  const [deposits, sales] = [money(Math.abs(total.deposits)), money(total.net - total.deposits)];
  const apart =
    total.deposits > 0
      ? t("Without deposits of {deposits}, the day's sales are {sales}.", { deposits, sales })
      : t("With earlier deposits of {deposits}, the day's sales are {sales}.", { deposits, sales });
  return `${apart} ${t('They include {tax} tax and {shipping} shipping.', { tax, shipping })}`;
}
