import { Select } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { Offer } from '@shared/api/delivery/offers';
import { groupBy } from '@shared/lists/group-by';
import { isoDay } from '@shared/time/dates';
import { clockFormat, keptByLocale } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { Choices } from '../choices';

const dayFormat = keptByLocale(
  (tag) =>
    new Intl.DateTimeFormat(tag, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    }),
);

interface SlotChoiceProps {
  slots: NonNullable<Offer['slots']>;
  /** If it has filled up since, its day stays open. */
  chosen: string | null;
  onChoose: (start: string | null) => void;
}

/** A day, and then one of its times, by the shop's clock. */
export function SlotChoice({ slots, chosen, onChoose }: SlotChoiceProps): ReactNode {
  const { timeZone } = useShop();
  const dayId = useId();
  const days = groupBy(slots, ({ start }) => isoDay(start, timeZone));
  const first = slots.find(({ start }) => start === chosen) ?? slots.find(({ isFull }) => !isFull);
  const [opened, open] = useState('');
  const day = days.has(opened) || !first ? opened : isoDay(first.start, timeZone);

  const options = [...days].map(([value, own]) => {
    const name = dayFormat().format(new Date(value));
    const isFull = own.every((slot) => slot.isFull);
    return { value, label: isFull ? t('{day} (full)', { day: name }) : name, disabled: isFull };
  });
  const times = (days.get(day) ?? []).map(({ start, end, isFull }) => ({
    value: start,
    // A range that ends at midnight would be written with both its dates.
    title: [start, end].map((time) => clockFormat(timeZone).format(new Date(time))).join(' – '),
    hint: isFull ? t('Full|a slot') : undefined,
    isDisabled: isFull,
  }));
  return (
    <>
      <label htmlFor={dayId}>
        <strong>{t('Choose a day and a time')}</strong>
      </label>
      <Select
        id={dayId}
        size="large"
        virtual={false}
        options={options}
        value={day}
        onChange={(value) => {
          open(value);
          onChoose(null);
        }}
      />
      <Choices
        label={t('Time|of day')}
        choices={times}
        chosen={first?.isFull ? null : chosen}
        onChoose={onChoose}
        areShort
      />
    </>
  );
}
