import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { COUNTER_TENDERS } from '@shared/order-terms';
import type { CounterPayment } from '@shared/schemas/payments';
import { TENDER_NAMES } from './payment-names';

type Tender = CounterPayment['method'];

export function TenderChoice(props: {
  value: Tender;
  onChange: (tender: Tender) => void;
}): ReactNode {
  return (
    <div className="cluster" role="radiogroup" aria-label="Paid by">
      {COUNTER_TENDERS.map((tender) => (
        <Radio
          key={tender}
          name="tender"
          checked={tender === props.value}
          onChange={() => props.onChange(tender)}
        >
          {TENDER_NAMES[tender]}
        </Radio>
      ))}
    </div>
  );
}
