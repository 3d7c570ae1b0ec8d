import { Button, Radio, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Collected, RunStop, Tick, VanRun } from '@shared/api/delivery/runs';
import { sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { wordTick } from '@shared/orders/word-stop';
import { formatMinor, formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { TENDER_NAMES } from '@renderer/entities/order/payment/payment-names';
import { Money } from '@renderer/entities/shop/money';
import { useShop } from '@renderer/entities/shop/shop-api';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { MoneyInput } from '@renderer/ui/forms/number-inputs';
import { Panel } from '@renderer/ui/layout/panel';
import { StickyActions } from '@renderer/ui/layout/sticky-actions';
import { useSettleRun } from '../runs-api';
import { StopCells } from './stop-cells';
import styles from './stops.module.css';

/** What staff have chosen for a stop, or else what is proposed. It follows what has happened since. */
function entryFor(stop: RunStop, chosen: Tick | undefined): Tick | null {
  if (!stop.proposal) return null;
  if (!chosen || (stop.isDecided && chosen.outcome !== stop.proposal.outcome)) return stop.proposal;
  const { outcome, collected } = chosen;
  if (!collected || stop.balance === 0) return { outcome, collected: null };
  return {
    outcome,
    collected: { ...collected, amount: Math.min(collected.amount, stop.balance) },
  };
}

/** The driver has handed over goods whose delivery the desk had called off. */
const isOverruled = ({ tick, proposal, isDecided }: RunStop): boolean =>
  isDecided && tick?.outcome === 'delivered' && proposal?.outcome === 'not_home';

/** What the driver says was paid, and settling cannot book. */
function excessOf(stop: RunStop): number {
  const taken = (stop.proposal && stop.tick?.collected?.amount) ?? 0;
  return isOverruled(stop) ? taken : Math.max(taken - stop.balance, 0);
}

/** The stops of a run that has left: to settle, or as they were settled. */
export function SettleList({ run }: { run: VanRun }): ReactNode {
  const { currency } = useShop();
  const [chosen, setChosen] = useState<Record<string, Tick>>({});
  const settle = useSettleRun(run);
  const confirm = useConfirm();
  const rows = run.stops.map((stop) => ({ stop, entry: entryFor(stop, chosen[stop.orderId]) }));
  const money = rows.flatMap(({ stop, entry }) => (entry ?? stop).collected ?? []);
  const totalBy = (tender: Collected['method']): string =>
    formatMinor(
      sumOver(money, ({ method, amount }) => (method === tender ? toMinor(amount, currency) : 0)),
      currency,
    );

  const extraCash = sumOver(run.stops, (stop) =>
    stop.tick?.collected?.method === 'cash' ? excessOf(stop) : 0,
  );

  function submit(): void {
    const stops = rows.flatMap(({ stop, entry }) =>
      entry ? { orderId: stop.orderId, ...entry } : [],
    );
    const send = (): void => settle.mutate({ stops, seen: run.seen });
    const { length } = run.stops.filter(
      ({ status, tick, orderId }) => status === 'out' && !tick && !chosen[orderId],
    );
    if (!run.phone || length === 0) {
      send();
      return;
    }
    confirm({
      title: t(
        '{count, plural, one {The phone has not ticked off # stop} other {The phone has not ticked off # stops}}',
        { count: length },
      ),
      content: t(
        "Its ticks arrive once it reaches the store with the run's page open. If you settle now, those stops count as delivered.",
      ),
      okText: t('Settle the run'),
      onConfirm: send,
    });
  }

  return (
    <Panel>
      {run.phone && (
        <p className="muted">
          {rich('The phone was last heard from {time}.', {
            time: <ShopTime at={run.phone.lastSeenAt} withClock />,
          })}
        </p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <ol className={styles.stops} aria-label={t('Stops')}>
          {rows.map(({ stop, entry }, index) => (
            <li key={stop.orderId}>
              <StopCells run={run} stop={stop} place={index + 1} />
              <div className={styles.outcome}>
                {entry ? (
                  <OutcomeFields
                    stop={stop}
                    entry={entry}
                    onChange={(tick) => setChosen({ ...chosen, [stop.orderId]: tick })}
                  />
                ) : (
                  <Outcome stop={stop} />
                )}
                <DriversWord stop={stop} />
              </div>
            </li>
          ))}
        </ol>
        <StickyActions>
          <dl className={styles.totals}>
            <div>
              <dt>{t('Cash to hand in')}</dt>
              <dd>{totalBy('cash')}</dd>
            </div>
            {extraCash > 0 && (
              <div>
                <dt>{t('Further cash, not booked')}</dt>
                <dd>{formatMoney(extraCash, currency)}</dd>
              </div>
            )}
            <div>
              <dt>{t('Card terminal')}</dt>
              <dd>{totalBy('terminal')}</dd>
            </div>
          </dl>
          {run.status === 'out' && (
            <Button type="primary" size="large" htmlType="submit" loading={settle.isPending}>
              {t('Settle the run')}
            </Button>
          )}
        </StickyActions>
      </form>
    </Panel>
  );
}

interface OutcomeFieldsProps {
  stop: RunStop;
  entry: Tick;
  onChange: (tick: Tick) => void;
}

function OutcomeFields({ stop, entry, onChange }: OutcomeFieldsProps): ReactNode {
  const { number, toCollect, balance, status } = stop;
  const { outcome, collected } = entry;
  const { currency } = useShop();
  const paidBy = (method: Collected['method'] | 'none'): Tick => ({
    outcome: 'delivered',
    collected:
      method === 'none' ? null : { method, amount: collected?.amount ?? (toCollect || balance) },
  });
  return (
    <>
      <Radio.Group
        optionType="button"
        buttonStyle="solid"
        aria-label={t('Order {number}', { number })}
        disabled={stop.isDecided}
        value={outcome}
        options={[
          { value: 'delivered', label: t('Delivered') },
          { value: 'not_home', label: status === 'stopped' ? t('Brought back') : t('Not at home') },
        ]}
        onChange={({ target }) =>
          onChange(
            target.value === 'delivered'
              ? paidBy(toCollect > 0 ? 'cash' : 'none')
              : { outcome: 'not_home', collected: null },
          )
        }
      />
      {outcome === 'delivered' && balance > 0 && (
        <div className={styles.money}>
          <Select<Collected['method'] | 'none'>
            aria-label={t('How order {number} was paid', { number })}
            popupMatchSelectWidth={false}
            value={collected?.method ?? 'none'}
            options={[
              { value: 'cash', label: say(TENDER_NAMES.cash) },
              { value: 'terminal', label: say(TENDER_NAMES.terminal) },
              { value: 'none', label: t('Not paid') },
            ]}
            onChange={(method) => onChange(paidBy(method))}
          />
          {collected && (
            <MoneyInput
              aria-label={t('Collected for order {number}', { number })}
              currency={currency}
              max={balance}
              value={collected.amount}
              onChange={(amount) =>
                onChange({ outcome, collected: { ...collected, amount: Number(amount) } })
              }
            />
          )}
          {(collected?.amount ?? 0) < balance && (
            <p className="muted small">
              {rich('{amount} left to pay', {
                amount: <Money amount={balance - (collected?.amount ?? 0)} />,
              })}
            </p>
          )}
        </div>
      )}
    </>
  );
}

function Outcome({ stop: { status, collected } }: { stop: RunStop }): ReactNode {
  const { currency } = useShop();
  if (status === 'left_behind') return <StatusBadge tone="neutral">{t('Left behind')}</StatusBadge>;
  if (status === 'not_home') return <StatusBadge tone="warning">{t('Brought back')}</StatusBadge>;
  const delivered = wordTick({ outcome: 'delivered', collected }, currency);
  return <StatusBadge tone="success">{delivered}</StatusBadge>;
}

function DriversWord({ stop }: { stop: RunStop }): ReactNode {
  const { tick } = stop;
  const { currency } = useShop();
  if (!tick) return null;
  const excess = excessOf(stop);
  return (
    <>
      <p className="muted small">{t('Driver: {tick}', { tick: wordTick(tick, currency) })}</p>
      {isOverruled(stop) && (
        <p className={styles.notice}>
          {t(
            'The delivery was called off, so settling records none of this. Open the order, and record the delivery and any payment there.',
          )}
        </p>
      )}
      {excess > 0 && !isOverruled(stop) && (
        <p className={styles.notice}>
          {t(
            '{amount} of this is no longer owed, and is not booked. If the customer paid twice, give it back.',
            { amount: formatMoney(excess, currency) },
          )}
        </p>
      )}
    </>
  );
}
