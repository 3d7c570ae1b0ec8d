import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { toDay } from './day-ranges';
import styles from './reports.module.css';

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
      allowClear={false}
      // Its "today" would be the device's.
      showNow={false}
      onChange={(date) => date && onChange(toDay(date))}
    />
  );
}
