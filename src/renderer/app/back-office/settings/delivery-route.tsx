import type { ReactNode } from 'react';
import { DeliveryScreen } from '@renderer/features/admin/delivery/delivery-screen';
import { ShippingSettings } from '@renderer/features/admin/settings/pages/shipping-settings';

/** Joins the delivery methods to the shop's settings for shipping. */
export default function DeliveryRoute(): ReactNode {
  return <DeliveryScreen settingsForm={(isFlat) => <ShippingSettings isFlat={isFlat} />} />;
}
