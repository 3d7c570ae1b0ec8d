import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { lookUpProducts } from '@renderer/entities/product/products-api';
import { useShop } from '@renderer/entities/shop/shop-api';
import { SkippedList } from '@renderer/ui/dialogs/skipped-list';
import { QueryError } from '@renderer/ui/feedback/query-view';
import { PaperChoice } from '@renderer/entities/paper/paper-choice';
import { PAPERS } from '@renderer/entities/paper/paper-kinds';
import { usePaper } from '@renderer/entities/paper/print-choices';
import { PrintFrame, type Send } from '@renderer/entities/paper/print-frame';
import { planShelfLabels } from './plan-shelf-labels';

interface ShelfLabelsDialogProps {
  ids: string[];
  copiesOf: (id: string) => number;
  onClose: () => void;
}

export default function ShelfLabelsDialog(props: ShelfLabelsDialogProps): ReactNode {
  const { ids, copiesOf, onClose } = props;
  const { currency } = useShop();
  const paper = usePaper('shelf');
  const wanted = ids.reduce((sum, id) => sum + copiesOf(id), 0);
  const isTooMany = wanted > LIMITS.shelfLabels;
  const products = useQuery({
    // Not under "products", or every sale would fetch them all again.
    queryKey: ['paper', 'products', ids],
    queryFn: ({ signal }) => lookUpProducts(ids, signal),
    enabled: !isTooMany,
    gcTime: 0,
  });
  const plan =
    products.data && planShelfLabels(products.data, copiesOf, PAPERS[paper].labels.width);
  const print = useMutation({
    async mutationFn(send: Send) {
      const { toShelfLabels } = await import('./shelf-labels');
      return send(toShelfLabels(plan?.labels ?? [], paper, currency));
    },
    onSuccess: (isSent) => isSent && onClose(),
  });
  const buttonFor = (send: Send) => ({
    loading: products.isLoading || (print.isPending && print.variables === send),
    disabled: isTooMany || products.isError || plan?.labels.length === 0,
    onClick: () => print.mutate(send),
  });

  return (
    <PrintFrame
      title={t('Print {count, plural, one {# shelf label} other {# shelf labels}}', {
        count: plan?.labels.length ?? wanted,
      })}
      width={520}
      buttonFor={buttonFor}
      onClose={onClose}
    >
      <PaperChoice stationery="shelf" isDisabled={print.isPending} />
      {isTooMany && (
        <Alert
          type="error"
          showIcon
          title={t('Up to {count, number} labels print at a time. Choose fewer.', {
            count: LIMITS.shelfLabels,
          })}
        />
      )}
      <QueryError query={products} />
      {plan && plan.problems.length > 0 && <SkippedList noun="barcode" skipped={plan.problems} />}
      <p className="muted small">
        {t('Print at 100% scale, so that the barcodes keep their size.')}
      </p>
    </PrintFrame>
  );
}
