import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { toDay } from './day-ranges';
import styles from './reports.module.css';

// On a phone the calendar fits on neither side of its field.
const STAY_ON_SCREEN = { overflow: { adjustX: true, adjustY: true, shiftX: true } };

interface DayPickerProps {
  label: string;
  day: string;
  onChange: (day: string) => void;
}

export function DayPicker({ label, day, onChange }: DayPickerProps): ReactNode {
  return (
    <DatePicker
      aria-label={label}
      className={styles.day}
      value={dayjs(day)}
      popupAlign={STAY_ON_SCREEN}
      allowClear={false}
      // Its "today" would be the device's.
      showNow={false}
      onChange={(date) => date && onChange(toDay(date))}
    />
  );
}
