import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { isoDay } from '@shared/time/dates';
import { DAY_MS } from '@shared/time/durations';
import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { DayPicker } from '@renderer/ui/forms/day-picker';

const dayAfter = (day: string): string => isoDay(Date.parse(day) + DAY_MS, 'UTC');

export function ClosedDates(props: {
  days: string[];
  onChange: (days: string[]) => void;
}): ReactNode {
  const { days, onChange } = props;
  // A holiday is entered by its first day, and one click for each further day.
  const [latest, setLatest] = useState('');
  function add(day: string): void {
    setLatest(day);
    onChange([...new Set([...days, day])].sort());
  }
  return (
    <div role="group" aria-label={t('Closed dates')} className="cluster">
      <span aria-hidden>{t('Closed dates')}</span>
      {days.map((day) => (
        <Button
          key={day}
          size="small"
          icon={<CloseOutlined aria-hidden />}
          iconPlacement="end"
          aria-label={t('Remove {name}', { name: formatDay(day) })}
          onClick={() => onChange(days.filter((other) => other !== day))}
        >
          {formatDay(day)}
        </Button>
      ))}
      <DayPicker label={t('Add a day')} day="" onChange={add} />
      {latest && <Button onClick={() => add(dayAfter(latest))}>{t('And the day after')}</Button>}
    </div>
  );
}
