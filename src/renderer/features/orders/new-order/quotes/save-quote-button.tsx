import { useMutation } from '@tanstack/react-query';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { DeskPricing } from '@shared/api/desk-orders/desk-orders';
import { LIMITS } from '@shared/api/rules/limits';
import { addDays, isoDay } from '@shared/time/dates';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useShortcuts, withModKey } from '@renderer/lib/commands/use-shortcuts';
import { randomId } from '@renderer/lib/state/random-id';
import { toast } from '@renderer/lib/state/toast';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import type { DraftHandle } from '../draft';
import { useFinalStep } from '../form/use-final-step';
import { asShown } from '../pricing';
import { quoteRoute, saveQuote } from './quotes-api';

interface SaveQuoteProps {
  handle: DraftHandle;
  /** The quote's last day, if it has one that is yet to come. */
  validUntil?: string;
}

export function SaveQuoteButton(props: SaveQuoteProps): ReactNode {
  const step = useFinalStep(props.handle, 'quote');
  useShortcuts({ 'mod+s': step.begin }, { isEverywhere: true });
  return (
    <>
      <Button onClick={step.begin}>
        {props.handle.draft.quote ? t('Save quote') : t('Save as quote')}{' '}
        <kbd aria-hidden>{withModKey('S')}</kbd>
      </Button>
      {step.priced && <SaveDialog {...props} priced={step.priced} onClose={step.end} />}
    </>
  );
}

function SaveDialog(
  props: SaveQuoteProps & { priced: DeskPricing; onClose: () => void },
): ReactNode {
  const { handle, priced, onClose } = props;
  const { timeZone } = useShop();
  const navigate = useNavigate();
  const [key] = useState(randomId);
  const [validUntil, setValidUntil] = useState(
    () => props.validUntil ?? addDays(isoDay(Date.now(), timeZone), LIMITS.quoteDays),
  );
  const save = useMutation({
    mutationFn() {
      const { quote } = handle.draft;
      const { slotStart, discountCode, ...fields } = asShown(handle.draft, priced);
      return saveQuote(
        quote?._id,
        { ...fields, validUntil, loaded: quote && { revision: quote.revision } },
        key,
      );
    },
    onSuccess({ _id, number }) {
      toast.success(t('Quote {number} is saved', { number }));
      handle.discard();
      onClose();
      void navigate(quoteRoute(_id));
    },
  });
  return (
    <FormDialog
      title={t('Quote for {total}', { total: formatMoney(priced.totalPrice, priced.currency) })}
      width={440}
      okText={t('Save quote')}
      confirmLoading={save.isPending}
      afterOpenChange={() => document.querySelector<HTMLElement>('button[form=quote]')?.focus()}
      onCancel={onClose}
      formProps={{ name: 'quote', onFinish: () => save.mutate() }}
    >
      <Form.Item
        label={t('Valid until')}
        htmlFor="valid-until"
        extra={t('Its prices hold through this day. It holds no stock.')}
      >
        <DayPicker
          id="valid-until"
          label={t('Valid until')}
          day={validUntil}
          onChange={setValidUntil}
        />
      </Form.Item>
    </FormDialog>
  );
}
