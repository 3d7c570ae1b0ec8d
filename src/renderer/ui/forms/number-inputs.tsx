import { InputNumber, type GetRef, type InputNumberProps } from 'antd';
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { decimalsOf } from '@shared/money/money';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { readNumber } from './read-number';
import { currencySign, writeAmount, writeNumber } from './write-number';

interface Bounds {
  decimals: number;
  min: number;
  max: number;
}

type NumberProps = Omit<InputNumberProps, 'min' | 'max'> & Partial<Pick<Bounds, 'min' | 'max'>>;

function faultIn(text: string, { decimals, min, max }: Bounds): string {
  if (text.trim() === '') return '';
  const number = readNumber(text, decimals);
  if (number >= min && number <= max) return '';
  const [from, to] = [formatNumber(min), formatNumber(max)];
  return decimals === 0
    ? t('Please enter a whole number from {from} to {to}', { from, to })
    : t('Please enter a number from {from} to {to}, with at most {decimals} decimals', {
        from,
        to,
        decimals,
      });
}

/**
 * Ant Design drops commas, and rounds or cuts a number to fit. This reads either decimal mark, and
 * in a form it keeps text that does not fit, which then stops the form from being sent.
 */
function NumberInput({
  decimals,
  currency,
  ...props
}: NumberProps & Bounds & { currency?: string }): ReactNode {
  const input = useRef<GetRef<typeof InputNumber>>(null);
  // A change to either replaces the text, and so its fault.
  const shown = `${props.value} ${decimals}`;
  const [typed, setTyped] = useState({ shown, fault: '' });
  if (typed.shown !== shown) setTyped({ shown, fault: '' });
  const { fault } = typed;
  useEffect(() => input.current?.setCustomValidity(fault), [fault]);

  // A new formatter would rewrite what is being typed.
  const formatter = useCallback<NonNullable<InputNumberProps['formatter']>>(
    (value = '', { userTyping, input: text }) => {
      if (value === '') return '';
      const number = Number(value);
      if (userTyping && readNumber(text, decimals) === number) return text;
      return currency ? writeAmount(number, currency) : writeNumber(number);
    },
    [decimals, currency],
  );

  function keepTextOnEnter(event: KeyboardEvent): void {
    if (fault && event.key === 'Enter') event.stopPropagation();
  }
  return (
    <InputNumber
      {...props}
      // Its little arrows have English names in every language. The arrow keys do the same.
      controls={false}
      ref={input}
      formatter={formatter}
      parser={(text = '') => (text.trim() === '' ? '' : readNumber(text, decimals))}
      changeOnBlur={!fault}
      {...(fault && { status: 'error', 'aria-invalid': true })}
      onKeyDownCapture={keepTextOnEnter}
      onInput={(text) => {
        if (input.current?.form) setTyped({ shown, fault: faultIn(text, { ...props, decimals }) });
      }}
    />
  );
}

const DECIMAL = { min: 0, inputMode: 'decimal' } as const;

export function MoneyInput({ currency, ...props }: NumberProps & { currency: string }): ReactNode {
  const decimals = decimalsOf(currency);
  return (
    <NumberInput
      {...DECIMAL}
      max={LIMITS.price}
      decimals={decimals}
      precision={decimals}
      currency={currency}
      {...currencySign(currency)}
      {...props}
    />
  );
}

export function PercentInput(props: NumberProps): ReactNode {
  return <NumberInput {...DECIMAL} max={100} decimals={4} suffix="%" {...props} />;
}

export function DecimalInput(props: NumberProps & Pick<Bounds, 'decimals' | 'max'>): ReactNode {
  return <NumberInput {...DECIMAL} {...props} />;
}

export function CountInput(props: NumberProps & Pick<Bounds, 'min' | 'max'>): ReactNode {
  return <NumberInput inputMode="numeric" decimals={0} precision={0} {...props} />;
}
