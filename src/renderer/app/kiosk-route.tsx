import type { ReactNode } from 'react';
import { TouchTheme } from '@renderer/device/touch-theme';
import { Kiosk } from '@renderer/features/kiosk/kiosk';
import type { MakeTicket } from '@renderer/features/kiosk/ticket-button';
import { useForgetting } from '@renderer/features/kiosk/use-forgetting';
import { DeviceGate } from './device-gate';

const makeTicket: MakeTicket = async (order, shop) =>
  (await import('@renderer/features/paper/documents/ticket')).toTicket(order, shop);

export default function KioskRoute(): ReactNode {
  // Outside the gate, so that a customer is forgotten even while the shop is away.
  useForgetting();
  return (
    <TouchTheme>
      <DeviceGate path="/kiosk">
        <Kiosk makeTicket={makeTicket} />
      </DeviceGate>
    </TouchTheme>
  );
}
