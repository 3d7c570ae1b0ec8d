import { Button } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useShortcuts, withModKey } from '@renderer/lib/commands/use-shortcuts';
import type { DraftHandle } from '../draft';
import { useFinalStep } from '../form/use-final-step';
import { PlaceDialog } from './place-dialog';
import { usePlaceOrder } from './use-place-order';

export function PlaceButton({ handle }: { handle: DraftHandle }): ReactNode {
  const step = useFinalStep(handle, 'order');
  const place = usePlaceOrder(handle);
  useShortcuts({ 'mod+enter': step.begin }, { isEverywhere: true });

  function close(): void {
    if (place.isPending) return;
    step.end();
    place.reset();
  }
  return (
    <>
      <Button type="primary" size="large" onClick={step.begin}>
        {t('Go to payment')} <kbd aria-hidden>{withModKey('↵')}</kbd>
      </Button>
      {step.priced && (
        <PlaceDialog draft={handle.draft} priced={step.priced} place={place} onClose={close} />
      )}
    </>
  );
}
