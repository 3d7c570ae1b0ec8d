import type { ReactNode } from 'react';
import type { RunStop } from '@shared/api/delivery/runs';
import { wordLine } from '@shared/catalogue/word-line';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { wordGoods } from '@shared/orders/word-stop';
import { formatNumber } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { RunHeading, type RunPaperProps } from './run-heading';

const BOX = (
  <td className="tick">
    <span />
  </td>
);

function sumByProduct(stops: RunStop[]): (RunStop['goods'][number] & { label: string })[] {
  const lines = stops
    .flatMap(({ goods }) => goods)
    .map((line) => ({ ...line, label: wordLine(line).label }));
  return [...groupBy(lines, ({ productId, label }) => `${productId} ${label}`).values()]
    .map((alike) => ({ ...alike[0], quantity: sumOf(alike, 'quantity') }))
    .sort((a, b) => a.label.localeCompare(b.label, localeTag(), { numeric: true }));
}

export function LoadingList(props: RunPaperProps): ReactNode {
  const { stops } = props;
  return (
    <section>
      <RunHeading title={t('Loading list')} {...props} />
      <table>
        <thead>
          <tr>
            <th />
            <th className="figure">{t('Qty')}</th>
            <th>{t('All goods of the run')}</th>
            <th>{t('SKU')}</th>
          </tr>
        </thead>
        <tbody>
          {sumByProduct(stops).map(({ quantity, label, sku }, index) => (
            <tr key={index}>
              {BOX}
              <td className="quantity">{formatNumber(quantity)}</td>
              <td dir="auto">{label}</td>
              <td className="sku" dir="auto">
                {sku}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table className="further">
        <thead>
          <tr>
            <th />
            <th className="figure">{t('Stop|of a run')}</th>
            <th>{t('Load the last stop first')}</th>
            <th>{t('Items')}</th>
          </tr>
        </thead>
        <tbody>
          {stops.toReversed().map(({ orderId, place, number, address, goods }) => (
            <tr key={orderId}>
              {BOX}
              <td className="quantity">{place}</td>
              <td className="party">
                #{number} <bdi>{address?.fullName}</bdi>
              </td>
              <td>
                {wordGoods(goods).map((line, index) => (
                  <p key={index} dir="auto">
                    {line}
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
