import { memo, type ReactNode } from 'react';
import { formatCount } from '@shared/count-of';
import { LIMITS } from '@shared/limits';
import { ItemLine } from '@renderer/components/item-line';
import { StatusBadge } from '@renderer/components/status-badge';
import { QuantityStepper } from '@renderer/scanning/quantity-stepper';
import { editLines, type ListKind, type ScannedLine } from './scanned-list';

export const signed = (change: number): string =>
  `${change < 0 ? '−' : '+'}${formatCount(Math.abs(change))}`;

type ListLineProps = ScannedLine & { kind: ListKind; isLocked: boolean };

/** Memoised, because a list is long and each scan changes one line. */
export const ListLine = memo(function ListLine(props: ListLineProps): ReactNode {
  const { kind, isLocked, _id, name, image, quantity, countInStock, unpacked } = props;
  const difference = quantity - countInStock;
  const note = kind !== 'labels' && (
    <div className="cluster">
      <span className="muted small">
        {formatCount(countInStock)} {kind === 'count' ? 'expected' : 'in stock'}
        {kind === 'count' &&
          unpacked > 0 &&
          `. Leave out the ${formatCount(unpacked)} sold and not yet packed`}
      </span>
      {kind === 'count' && (
        <StatusBadge tone={difference === 0 ? 'success' : 'warning'}>
          {difference === 0 ? 'Agrees' : signed(difference)}
        </StatusBadge>
      )}
    </div>
  );
  return (
    <ItemLine item={{ _id, name, image, quantity, slug: '', options: [], price: 0 }} note={note}>
      <QuantityStepper
        name={name}
        value={quantity}
        min={kind === 'count' ? 0 : 1}
        max={kind === 'labels' ? LIMITS.shelfLabels : LIMITS.stock}
        isDisabled={isLocked}
        onChange={(quantity) =>
          editLines(kind, (lines) =>
            lines.map((line) => (line._id === _id ? { ...line, quantity } : line)),
          )
        }
        onRemove={() => editLines(kind, (lines) => lines.filter((line) => line._id !== _id))}
      />
    </ItemLine>
  );
});
