import { choiceOf } from '@shared/catalogue/product-options';
import type { Printout } from '@shared/desktop/bridge';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { PAPERS, type ShelfPaperId } from '@renderer/entities/paper/paper-kinds';
import { Barcode } from '../layout/barcode';
import { LabelGrid } from '../layout/label-grid';
import { toDocument } from '@renderer/entities/paper/to-document';
import type { ShelfLabel } from './plan-shelf-labels';

export function toShelfLabels(
  labels: ShelfLabel[],
  paper: ShelfPaperId,
  currency: string,
): Printout {
  const layout = PAPERS[paper].labels;
  const articles = labels.map(({ product: { name, options, price }, bars }, index) => (
    <article key={index} className="shelf">
      <div>
        <div>
          <p dir="auto">{name}</p>
          <p dir="auto">{choiceOf(options)}</p>
        </div>
        <strong>{formatMoney(price, currency)}</strong>
      </div>
      <Barcode bars={bars} heightMm={layout.height - 18} />
    </article>
  ));
  return toDocument(t('Shelf labels'), paper, [
    { view: <LabelGrid layout={layout}>{articles}</LabelGrid> },
  ]);
}
