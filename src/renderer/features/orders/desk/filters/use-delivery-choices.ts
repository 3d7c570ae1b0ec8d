import { DELIVERY_KINDS, type DeliveryKind } from '@shared/api/sales/order-terms';
import { useDeliveryMethods, useDeliveryZones } from '@renderer/entities/delivery/delivery-api';
import { nameAmong, nameZone } from '@renderer/entities/delivery/word-zone';
import { useShop } from '@renderer/entities/shop/shop-api';
import type { ListFilter } from '@renderer/ui/list/list-params';

/** The ways in which this store's orders can differ. It has a filter only for those. */
export interface DeliveryChoices {
  kinds: DeliveryKind[];
  methods: ListFilter['options'];
  zones: ListFilter['options'];
  hasSlots: boolean;
  hasAny: boolean;
  /** Only orders from the web shop go to an address. */
  hasAddresses: boolean;
}

export function useDeliveryChoices(): DeliveryChoices {
  const methods = useDeliveryMethods().data ?? [];
  const zones = useDeliveryZones().data ?? [];
  const { sellsOn } = useShop();
  const hasSlots = methods.some(({ schedule }) => schedule);
  return {
    kinds: DELIVERY_KINDS.filter((kind) => methods.some((method) => method.kind === kind)),
    methods: methods.map((method) => ({
      value: method._id,
      label: nameAmong(method, methods, zones),
    })),
    zones: zones
      .filter(({ _id }) => methods.some(({ zoneId }) => zoneId === _id))
      .map((zone) => ({ value: zone._id, label: nameZone(zone) })),
    hasSlots,
    hasAny: hasSlots || methods.length > 1,
    hasAddresses: sellsOn.web,
  };
}
