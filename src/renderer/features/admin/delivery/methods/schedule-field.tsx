import { DeleteOutlined } from '@ant-design/icons';
import { Button, Checkbox, Form, Input, Select, type FormRule } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Schedule, WeeklySlot } from '@shared/api/delivery/methods';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { describeMinutes } from '@renderer/ui/display/durations';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import styles from '../delivery.module.css';
import { ClosedDates } from './closed-dates';
import { nameWeekday, WEEKDAYS, wordLead } from './word-method';

const FIRST_SLOT: WeeklySlot = {
  weekdays: [1, 2, 3, 4, 5],
  from: '09:00',
  to: '12:00',
  capacity: null,
};
const FIRST_SCHEDULE: Schedule = {
  slots: [FIRST_SLOT],
  leadMinutes: 120,
  daysAhead: 14,
  closedDates: [],
};

const LEAD_MINUTES = [0, 15, 30, ...[1, 2, 4, 12, 24, 48, 72, 168].map((hours) => hours * 60)];
const DAYS_AHEAD = [1, 2, 3, 7, 14, 21, 30, 60, LIMITS.slotDaysAhead];

/** The API takes any number, so the saved one joins the usual ones. */
const optionsOf = (
  usual: number[],
  saved: number,
  word: (value: number) => string,
): { value: number; label: string }[] =>
  [...new Set([...usual, saved])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: word(value) }));

export function ScheduleField(): ReactNode {
  const isComplete: FormRule = {
    validator(_, schedule: Schedule | null) {
      const index =
        schedule?.slots.findIndex(({ weekdays, from, to }) => !weekdays.length || !from || !to) ??
        -1;
      const problem = t('Time slot {number} needs a day, a start and an end', {
        number: index + 1,
      });
      return index < 0 ? Promise.resolve() : Promise.reject(new Error(problem));
    },
  };
  return (
    <Form.Item name="schedule" rules={[isComplete]} validateTrigger={[]}>
      <ScheduleChoice />
    </Form.Item>
  );
}

/** The form gives it its props. */
function ScheduleChoice(props: {
  id?: string;
  value?: Schedule | null;
  onChange?: (schedule: Schedule | null) => void;
}): ReactNode {
  const { id, value = null, onChange } = props;
  const [putAside, setPutAside] = useState<Schedule | null>(null);
  return (
    <div className={styles.entries}>
      <Checkbox
        id={id}
        checked={value !== null}
        onChange={({ target }) => {
          setPutAside(value);
          onChange?.(target.checked ? (putAside ?? FIRST_SCHEDULE) : null);
        }}
      >
        {t('Customers choose a day and a time slot')}
      </Checkbox>
      {value && (
        <Times schedule={value} onChange={(changes) => onChange?.({ ...value, ...changes })} />
      )}
    </div>
  );
}

function Times(props: {
  schedule: Schedule;
  onChange: (changes: Partial<Schedule>) => void;
}): ReactNode {
  const { schedule, onChange } = props;
  const { slots, leadMinutes, daysAhead, closedDates } = schedule;
  const last = slots.at(-1) ?? FIRST_SLOT;
  return (
    <>
      {slots.map((slot, index) => (
        <SlotFields
          key={index}
          number={index + 1}
          slot={slot}
          onChange={(changes) => onChange({ slots: slots.with(index, { ...slot, ...changes }) })}
          onRemove={
            slots.length > 1 ? () => onChange({ slots: slots.toSpliced(index, 1) }) : undefined
          }
        />
      ))}
      <div>
        <Button
          size="small"
          disabled={slots.length >= LIMITS.deliverySlots}
          onClick={() => onChange({ slots: [...slots, { ...last, from: last.to, to: '' }] })}
        >
          {t('Add a time slot')}
        </Button>
      </div>
      <div className={styles.entry}>
        <label>
          {t('Lead time')}
          <Select
            virtual={false}
            options={optionsOf(LEAD_MINUTES, leadMinutes, wordLead)}
            value={leadMinutes}
            onChange={(leadMinutes) => onChange({ leadMinutes })}
          />
        </label>
        <label>
          {t('Can be booked ahead for')}
          <Select
            virtual={false}
            options={optionsOf(DAYS_AHEAD, daysAhead, (days) => describeMinutes(days * 24 * 60))}
            value={daysAhead}
            onChange={(daysAhead) => onChange({ daysAhead })}
          />
        </label>
      </div>
      <ClosedDates days={closedDates} onChange={(closedDates) => onChange({ closedDates })} />
    </>
  );
}

interface SlotFieldsProps {
  number: number;
  slot: WeeklySlot;
  onChange: (changes: Partial<WeeklySlot>) => void;
  onRemove?: () => void;
}

function SlotFields({ number, slot, onChange, onRemove }: SlotFieldsProps): ReactNode {
  return (
    <div role="group" aria-label={t('Time slot {number}', { number })} className={styles.slot}>
      <Checkbox.Group
        options={WEEKDAYS.map((value) => ({ value, label: nameWeekday(value) }))}
        value={slot.weekdays}
        onChange={(weekdays) => onChange({ weekdays })}
      />
      <div className={styles.entry}>
        <label>
          {t('From|a time of day')}
          <Input
            type="time"
            value={slot.from}
            onChange={({ target }) => onChange({ from: target.value })}
          />
        </label>
        <label>
          {t('Until|a time of day')}
          <Input
            type="time"
            value={slot.to}
            onChange={({ target }) => onChange({ to: target.value })}
          />
        </label>
        <label>
          {t('Order limit')}
          <CountInput
            min={1}
            max={LIMITS.bulkOrders}
            placeholder={t('No limit')}
            value={slot.capacity}
            onChange={(most) => onChange({ capacity: typeof most === 'number' ? most : null })}
          />
        </label>
        {onRemove && (
          <Button
            icon={<DeleteOutlined aria-hidden />}
            aria-label={t('Remove time slot {number}', { number })}
            onClick={onRemove}
          />
        )}
      </div>
    </div>
  );
}
