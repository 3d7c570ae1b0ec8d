import type { ReactNode } from 'react';
import type { ShopInfo } from '@shared/api/store/settings';
import { formatDateTime, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { countUnits } from '@renderer/entities/order/count-units';
import type { Packing } from '../packing';
import { sumPickList } from '../what-to-pack';
import { ClosingRow, ItemsApart, PackingCells, PackingHeads } from './sheet-parts';

/** `#1001–1003, #1007`. */
function numberRanges(packings: Packing[]): string {
  const ranges: [number, number][] = [];
  for (const number of packings.map(({ order }) => order.number).sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges.map(([from, to]) => (from === to ? `#${from}` : `#${from}–${to}`)).join(', ');
}

export function PickList({ packings, shop }: { packings: Packing[]; shop: ShopInfo }): ReactNode {
  const lines = sumPickList(packings.flatMap(({ now }) => now));
  const follows = sumPickList(packings.flatMap((packing) => packing.follows));
  return (
    <section>
      <header>
        <div>
          <h1>{t('Pick list')}</h1>
          <h2>
            {t(
              '{items, plural, one {# item} other {# items}} for {orders, plural, one {# order} other {# orders}}',
              { items: countUnits(lines), orders: packings.length },
            )}
          </h2>
          <p>
            <bdi>{shop.name}</bdi> · {formatDateTime(new Date().toISOString(), shop.timeZone)}
          </p>
        </div>
      </header>
      <table>
        <thead>
          <tr>
            <PackingHeads items={t('Items to pick')} />
            <th className="figure">{t('Orders')}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={index}>
              <PackingCells item={line} />
              <td className="figure">{formatNumber(line.orderCount)}</td>
            </tr>
          ))}
          <ClosingRow columns={5}>
            {t('Orders {numbers}', { numbers: numberRanges(packings) })}
          </ClosingRow>
        </tbody>
      </table>
      <ItemsApart
        title={t('Not to pick: these follow later')}
        items={follows}
        timeZone={shop.timeZone}
      />
    </section>
  );
}
