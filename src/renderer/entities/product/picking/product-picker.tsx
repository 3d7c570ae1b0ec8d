import { SearchOutlined } from '@ant-design/icons';
import { Input, type InputRef } from 'antd';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Scan } from '@renderer/entities/scanning/reading/scan';
import { LIMITS } from '@shared/api/rules/limits';
import { wordLine } from '@shared/catalogue/word-line';
import { t } from '@shared/words/say';
import { useScans } from '@renderer/entities/scanning/reading/use-scans';
import { Money } from '@renderer/entities/shop/money';
import type { Product } from '@shared/api/catalogue/products';
import { TEXT_FIELD } from '@renderer/lib/commands/use-shortcuts';
import { isDialogOpen } from '@renderer/ui/dialogs/is-dialog-open';
import styles from './product-picker.module.css';
import { useProductSearch } from './use-product-search';

const BARCODE = /^\d{8,14}$/;

interface ProductPickerProps {
  label: string;
  id?: string;
  autoFocus?: boolean;
  /** Set where another field of the screen takes the scans. */
  ignoresScans?: boolean;
  /** The quantity is 1 unless the entry began like `3*`. The field then is empty, and keeps the focus. */
  onPick: (product: Product, quantity: number, isScanned: boolean) => void;
}

/** Finds a product on sale by its name, SKU or barcode: type or scan, arrows, Enter. */
export function ProductPicker(props: ProductPickerProps): ReactNode {
  const { label, id, autoFocus, ignoresScans, onPick } = props;
  const search = useProductSearch(onPick);
  const { text, matches, problem } = search;
  const field = useRef<InputRef>(null);
  const listId = useId();
  const [active, setActive] = useState(0);
  const [hasFocus, setHasFocus] = useState(false);
  const items = matches?.items ?? [];
  const isOpen = hasFocus && items.length > 0;
  const activeId = `${listId}-${active}`;

  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function takeScan(scan: Scan): void {
    field.current?.focus({ preventScroll: true });
    search.takeScan(scan);
  }
  useScans({
    wants({ code }) {
      const [input, focused] = [field.current?.input, document.activeElement];
      if (ignoresScans || (isDialogOpen() && !input?.closest('.ant-modal'))) return false;
      return focused === input || !focused?.matches(TEXT_FIELD) || BARCODE.test(code);
    },
    take: takeScan,
    whileInDialog: takeScan,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isOpen) setActive((active + step + items.length) % items.length);
    else if (event.key === 'Escape' && text !== '') search.type('');
    else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) {
      if (event.nativeEvent.isComposing) return;
      const product = items[active];
      if (product) search.choose(product);
      else search.chooseFirst();
      setActive(0);
    } else return;
    // Or the key would also send or close the form around the field.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className={styles.picker}>
      <Input
        ref={field}
        id={id}
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? listId : undefined}
        aria-activedescendant={isOpen ? activeId : undefined}
        autoFocus={autoFocus}
        autoComplete="off"
        placeholder={label}
        prefix={<SearchOutlined aria-hidden />}
        maxLength={LIMITS.searchLength}
        value={text}
        onChange={(event) => {
          search.type(event.target.value);
          setActive(0);
        }}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        onKeyDown={onKeyDown}
      />
      {isOpen && (
        <div className={styles.matches} onMouseDown={(event) => event.preventDefault()}>
          <ul id={listId} role="listbox" aria-label={t('Suggestions')}>
            {items.map((product, index) => (
              <li
                key={product._id}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={index === active}
                onClick={() => search.choose(product)}
              >
                <Match product={product} />
              </li>
            ))}
          </ul>
          {matches && matches.total > items.length && (
            <p className="muted small">
              {t('{count, number} of {total, number} are listed', {
                count: items.length,
                total: matches.total,
              })}
            </p>
          )}
        </div>
      )}
      <p role="status" className={styles.problem}>
        {problem ?? (matches?.total === 0 && t('No product matches'))}
      </p>
    </div>
  );
}

function Match({ product }: { product: Product }): ReactNode {
  const { name, sku, price, isCounted, countInStock } = product;
  return (
    <>
      <span className={styles.name}>
        <bdi>{name}</bdi>{' '}
        <span className="muted small">
          {[wordLine(product).details, sku].filter(Boolean).join(' · ')}
        </span>
      </span>{' '}
      <span className={styles.figures}>
        <strong>
          <Money amount={price} />
        </strong>{' '}
        {isCounted && (
          <span className="muted small">
            {t('{count, number} available', { count: countInStock })}
          </span>
        )}
      </span>
    </>
  );
}
