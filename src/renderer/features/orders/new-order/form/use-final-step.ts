import { useMutation } from '@tanstack/react-query';
import type { DeskPricing } from '@shared/api/desk-orders/desk-orders';
import { t } from '@shared/words/say';
import { toast } from '@renderer/lib/state/toast';
import { isDialogOpen } from '@renderer/ui/dialogs/is-dialog-open';
import { fieldsOf, type Draft, type DraftHandle } from '../draft';
import { fetchPricing } from '../pricing';
import { goToField, type FieldName } from './field-ids';

type Purpose = 'order' | 'quote';

function obstacleIn(
  draft: Draft,
  { lines, problems }: DeskPricing,
  purpose: Purpose,
): [FieldName, string] | null {
  // A quote may offer what is not in stock.
  const faulty = lines.find(
    ({ problem, listPrice }) => problem && (purpose === 'order' || listPrice === null),
  );
  const hasCode = purpose === 'quote' && fieldsOf(draft).discountCode;
  const found: [FieldName, string | false | null | undefined][] = [
    ['customer', !draft.customerId && t('Please choose a customer')],
    ['product', lines.length === 0 ? t('Please add a product') : faulty?.problem],
    ['delivery', problems.delivery],
    [
      'discount',
      hasCode ? t('A quote takes no code. Give its value as a discount.') : problems.discount,
    ],
    ['reason', problems.reason],
  ];
  const [field, text] = found.find(([, one]) => one) ?? [];
  return field && text ? [field, text] : null;
}

interface FinalStep {
  /** The prices that its dialog shows. Undefined while that is closed. */
  priced: DeskPricing | undefined;
  begin: () => void;
  end: () => void;
}

/** Opens the last dialog on fresh prices, or else sends the cursor to what is lacking. */
export function useFinalStep({ latest }: DraftHandle, purpose: Purpose): FinalStep {
  const { data, mutate, reset } = useMutation({
    async mutationFn() {
      const draft = latest();
      const priced = await fetchPricing(draft);
      const obstacle = obstacleIn(draft, priced, purpose);
      if (!obstacle) return priced;
      toast.error(obstacle[1]);
      goToField(obstacle[0]);
      return undefined;
    },
  });
  return { priced: data, begin: () => isDialogOpen() || mutate(), end: reset };
}
