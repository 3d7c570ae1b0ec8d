import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { keptByLocale } from '@shared/words/formats';

// On a phone the calendar fits on neither side of its field.
const STAY_ON_SCREEN = { overflow: { adjustX: true, adjustY: true, shiftX: true } };

const ISO_DAY = 'YYYY-MM-DD';
const PADDED = { day: 'DD', month: 'MM', year: 'YYYY' };
const SHORT = { day: 'D', month: 'M', year: 'YYYY' };

/** The first is shown, and all can be typed. */
const dayPatterns = keptByLocale((tag) => {
  if (tag === 'en') return [ISO_DAY];
  const parts = new Intl.DateTimeFormat(tag).formatToParts(0);
  const pattern = (tokens: Record<string, string>): string =>
    parts.map(({ type, value }) => tokens[type] ?? value).join('');
  return [pattern(PADDED), pattern(SHORT), ISO_DAY];
});

interface DayPickerProps {
  id?: string;
  label: string;
  /** `YYYY-MM-DD`, or empty where it is optional. */
  day: string;
  isOptional?: boolean;
  /** Fills a form's field. */
  isWide?: boolean;
  onChange: (day: string) => void;
}

export function DayPicker({
  id,
  label,
  day,
  isOptional = false,
  isWide,
  onChange,
}: DayPickerProps): ReactNode {
  return (
    <DatePicker
      id={id}
      aria-label={label}
      placeholder={label}
      style={{ width: isWide ? '100%' : 136 }}
      value={day ? dayjs(day) : null}
      format={dayPatterns()}
      popupAlign={STAY_ON_SCREEN}
      allowClear={isOptional}
      // Its "today" would be the device's.
      showNow={false}
      onChange={(date) => {
        if (date || isOptional) onChange(date?.format(ISO_DAY) ?? '');
      }}
    />
  );
}
