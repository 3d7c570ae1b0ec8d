import { useState, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { SelectionBar } from '@renderer/ui/list/bulk/selection-bar';
import type { ProductSelection } from '../rows/product-selection';
import { ChangeDialog } from './change-dialog';
import { changeKinds, type ChangeKind } from './change-kinds';

interface ChangeBarProps {
  selection: ProductSelection;
  mayChange: boolean;
  onChanged: () => void;
  /** Further things to do with the selection. */
  children: ReactNode;
}

/** The changes that can be made to the ticked products. */
export function ChangeBar(props: ChangeBarProps): ReactNode {
  const { selection, mayChange, onChanged, children } = props;
  const { productIds, hasVariants } = selection;
  const [kind, setKind] = useState<ChangeKind | null>(null);
  const { sellsOn } = useShop();
  const kinds = changeKinds().filter(({ needsWeb }) => sellsOn.web || !needsWeb);
  const actions = kinds.map((one, place) => ({
    ...one,
    isInMenu: place > 0,
    run: () => setKind(one),
  }));
  return (
    <SelectionBar
      label={t('Selected products')}
      selection={selection}
      detail={
        hasVariants &&
        t('{count, plural, one {# variant} other {# variants}}', { count: productIds.length })
      }
      actions={mayChange ? actions : []}
    >
      {children}
      {kind && (
        <ChangeDialog
          key={kind.label}
          kind={kind}
          ids={productIds}
          hasVariants={hasVariants}
          onDone={onChanged}
          onClose={() => setKind(null)}
        />
      )}
    </SelectionBar>
  );
}
