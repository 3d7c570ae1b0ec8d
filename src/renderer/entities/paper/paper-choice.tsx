import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { say, t } from '@shared/words/say';
import { PAPERS, STATIONERY, type PaperId, type Stationery } from './paper-kinds';
import { printChoices, usePaper } from './print-choices';

/** Sets the paper that this device remembers for the stationery. */
export function PaperChoice(props: { stationery: Stationery; isDisabled?: boolean }): ReactNode {
  const { stationery, isDisabled } = props;
  const paper = usePaper(stationery);
  return (
    <Radio.Group
      optionType="button"
      aria-label={t('Paper')}
      disabled={isDisabled}
      value={paper}
      options={STATIONERY[stationery].map((value) => ({ value, label: say(PAPERS[value].name) }))}
      onChange={({ target }) =>
        printChoices.set({ ...printChoices.get(), [stationery]: target.value as PaperId })
      }
    />
  );
}
