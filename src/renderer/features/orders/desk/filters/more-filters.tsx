import { Button, Select } from 'antd';
import { FilterOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { DELIVERY_KINDS } from '@shared/api/sales/order-terms';
import { KIND_NAMES, wordSlot } from '@shared/orders/word-delivery';
import { say, t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { DayPicker } from '@renderer/ui/forms/day-picker';
import type { ListFilter } from '@renderer/ui/list/list-params';
import { ToolPopover } from '@renderer/ui/list/tool-popover';
import type { ServerList } from '@renderer/ui/list/use-server-list';
import { FOLDED_FILTERS, useBookedSlots } from '../desk-api';
import styles from '../desk.module.css';
import type { DeliveryChoices } from './use-delivery-choices';

interface MoreFiltersProps {
  list: ServerList<unknown>;
  choices: DeliveryChoices;
}

/** The filters that the toolbar leaves out, so that it stays one line. */
export function MoreFilters({ list, choices }: MoreFiltersProps): ReactNode {
  const { filters } = list.params;
  const { timeZone } = useShop();
  const slots = useBookedSlots(filters.slotDay).data ?? [];
  const own = list.rules.filters.filter(
    ({ name, control }) => control === 'none' && !['tab', 'isOverpaid'].includes(name),
  );
  const count = own.filter(({ name }) => name in filters).length;
  if (!choices.hasAny && count === 0) return null;

  const select = (name: string, label: string, options: ListFilter['options']): ReactNode =>
    (options.length > 1 || name in filters) && (
      <Select<string | undefined>
        key={name}
        allowClear
        virtual={false}
        aria-label={label}
        placeholder={label}
        options={options}
        popupMatchSelectWidth={false}
        value={filters[name]}
        onChange={(value) => list.change({ [name]: value })}
      />
    );
  const kinds = DELIVERY_KINDS.filter(
    (kind) => choices.kinds.includes(kind) || kind === filters.deliveryKind,
  );
  const clear = (): void =>
    list.change(Object.fromEntries(own.map(({ name }) => [name, undefined])));

  return (
    <ToolPopover
      label={count > 0 ? t('More filters ({count})', { count }) : t('More filters')}
      icon={<FilterOutlined aria-hidden />}
      isInUse={count > 0}
    >
      <div className={styles.moreFilters}>
        {select(
          'deliveryKind',
          t('Kind of delivery'),
          kinds.map((value) => ({ value, label: say(KIND_NAMES[value]) })),
        )}
        {select('deliveryMethodId', t('Delivery method'), choices.methods)}
        {select('zoneId', t('Zone'), choices.zones)}
        {(choices.hasSlots || filters.slotDay) && (
          <DayPicker
            isOptional
            isWide
            label={t('Day of the slot')}
            day={filters.slotDay ?? ''}
            onChange={(slotDay) => list.change({ slotDay, slotStart: undefined })}
          />
        )}
        {select(
          'slotStart',
          t('Slot'),
          slots.map((slot) => ({ value: slot.start, label: wordSlot(slot, timeZone) })),
        )}
        {own
          .filter(({ name }) => FOLDED_FILTERS.includes(name))
          .map(({ name, label, options }) => select(name, label, options))}
        {count > 0 && (
          <Button size="small" onClick={clear}>
            {t('Clear these filters')}
          </Button>
        )}
      </div>
    </ToolPopover>
  );
}
