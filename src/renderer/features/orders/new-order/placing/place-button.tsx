import { Button } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { withModKey } from '@renderer/lib/commands/use-shortcuts';
import { isDialogOpen } from '@renderer/ui/dialogs/is-dialog-open';
import type { DraftHandle } from '../draft';
import { useFinalStep } from '../form/use-final-step';
import { PlaceDialog } from './place-dialog';
import { usePlaceOrder } from './use-place-order';

export function PlaceButton({ handle }: { handle: DraftHandle }): ReactNode {
  const step = useFinalStep(handle, 'order');
  const place = usePlaceOrder(handle);

  // Ahead of the field that has the cursor, since a drop-down would take the key for its own Enter.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isDialogOpen()) return;
    event.preventDefault();
    event.stopPropagation();
    step.begin();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener, { capture: true });
    return () => document.removeEventListener('keydown', listener, { capture: true });
  }, []);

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
