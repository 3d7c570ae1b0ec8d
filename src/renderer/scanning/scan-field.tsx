import { ScanOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Input, type InputRef } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { Product } from '@shared/schemas/products';
import { useStore } from '@renderer/state/store';
import { useSettled } from '@renderer/state/use-settled';
import { ProductChoices, walkChoices } from './product-choices';
import styles from './scan-field.module.css';
import type { ScanSession } from './scan-session';
import { useScans } from './use-scans';

/** Longer than a scan takes, so its keys fetch nothing. */
const PAUSE_MS = 250;

/** On a touch screen the focus would raise a keyboard over half of it. */
const hasKeyboard = (): boolean => !matchMedia('(pointer: coarse)').matches;

interface ScanFieldProps {
  session: ScanSession;
  label: string;
  /** Text that was typed may also be part of a name. */
  onCode: (code: string, isTyped: boolean) => void;
  /** Further suggestions for the text, as `Choice`s. */
  suggest?: (text: string, close: () => void) => ReactNode;
}

/** Takes scans from anywhere and names from its field, and tells how each went. */
export function ScanField({ session, label, onCode, suggest }: ScanFieldProps): ReactNode {
  const [text, setText] = useState('');
  const field = useRef<InputRef>(null);
  const notice = useStore(session.notice);
  const choices = useStore(session.choices);
  const words = text.trim();
  const settled = useSettled(words, words ? PAUSE_MS : 0);
  const isSuggesting = words !== '' && settled !== '';
  const matches = useQuery({
    queryKey: ['products', 'scan field', label, settled],
    queryFn: () => session.search(settled),
    enabled: isSuggesting,
    gcTime: 0,
  });

  useEffect(() => session.reset, [session]);
  // The button that was pressed is often gone once its work is done.
  useEffect(() => {
    if (hasKeyboard() && document.activeElement === document.body) {
      field.current?.focus({ preventScroll: true });
    }
  });
  useScans((code) => {
    onCode(code, false);
    return true;
  });

  function choose(product?: Product): void {
    setText('');
    session.inTurn(() => session.choose(product));
  }

  return (
    <div className={styles.entry} onKeyDown={walkChoices}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (words) onCode(words, true);
          setText('');
        }}
      >
        <Input
          ref={field}
          size="large"
          autoFocus={hasKeyboard()}
          autoComplete="off"
          enterKeyHint="go"
          aria-label={label}
          placeholder={label}
          prefix={<ScanOutlined aria-hidden className={styles.icon} />}
          maxLength={LIMITS.searchLength}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || text === '') return;
            event.preventDefault();
            setText('');
          }}
        />
        {isSuggesting && (
          <ul className={styles.suggestions} aria-label="Suggestions">
            {suggest?.(settled, () => setText(''))}
            <ProductChoices products={matches.data ?? []} onChoose={choose} />
            {!matches.data?.length && (
              <li className={styles.nothing}>
                {matches.error?.message ?? (matches.data ? 'No product matches' : 'Searching…')}
              </li>
            )}
          </ul>
        )}
      </form>
      <p role="status" className={styles.notice} data-tone={notice?.tone} dir="auto">
        {notice?.text ?? 'Ready to scan'}
      </p>
      {choices.length > 0 && (
        <div className={styles.question}>
          <ol aria-label="Products to choose from">
            <ProductChoices isNumbered products={choices} onChoose={choose} />
          </ol>
          <Button onClick={() => choose()}>None of these</Button>
        </div>
      )}
    </div>
  );
}
