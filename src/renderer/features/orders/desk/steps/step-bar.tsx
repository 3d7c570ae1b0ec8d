import { useState, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';

import { SelectionBar } from '@renderer/ui/list/bulk/selection-bar';
import type { Selection } from '@renderer/ui/list/bulk/use-selection';
import { isForVan, offerSteps, type StepOffer } from './offer-steps';
import { StepDialog } from './step-dialog';
import { usePicked } from './use-picked';

/** For the tools beside the steps. */
export interface SelectionFacts {
  hasParcels: boolean;
  /** Those of the selected orders that go by van. */
  local: string[];
  /** Putting them on a run is then the main step. */
  isForVan: boolean;
}

interface StepBarProps {
  selection: Selection;
  tab?: string;
  /** Those on the page, ticked or not. */
  orders: Order[];
  onStepDone: () => void;
  /** Further things to do with the selection. */
  tools: (ids: string[], facts: SelectionFacts) => ReactNode;
}

/** The steps that the ticked orders can take. */
export function StepBar({ selection, tab, orders, onStepDone, tools }: StepBarProps): ReactNode {
  const [step, setStep] = useState<StepOffer | null>(null);
  const picked = usePicked(selection.ids, orders);
  const actions = offerSteps(tab, picked).map((offer) => ({
    label: offer.label,
    isPrimary: offer.place === 'main',
    isInMenu: offer.place === 'menu',
    isDestructive: offer.name.isDestructive,
    run: () => setStep(offer),
  }));

  const { isKnown, ids: all, ship, local } = picked;
  // A tool must not act on the page's orders alone while the others are being looked up.
  const facts = {
    hasParcels: ship.length > 0,
    local: isKnown ? local : [],
    isForVan: isForVan(tab, picked),
  };

  // Orders of the other kinds stay selected, for their own step.
  function finish({ ids }: StepOffer): void {
    const taken = new Set(ids);
    selection.set(selection.ids.filter((id) => !taken.has(id)));
    setStep(null);
    onStepDone();
  }

  return (
    <SelectionBar label={t('Selected orders')} selection={selection} actions={actions}>
      {tools(all, facts)}
      {step && (
        <StepDialog
          key={step.label}
          step={step}
          picked={picked}
          onDone={() => finish(step)}
          onClose={() => setStep(null)}
        />
      )}
    </SelectionBar>
  );
}
