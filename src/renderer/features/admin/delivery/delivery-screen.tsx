import { Button } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Zone } from '@shared/api/delivery/zones';
import type { DeliveryKind } from '@shared/api/sales/order-terms';
import { KIND_NAMES } from '@shared/orders/word-delivery';
import { msg } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { useDeliveryMethods, useDeliveryZones } from '@renderer/entities/delivery/delivery-api';
import { Page } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Warnings } from '@renderer/ui/feedback/warnings';
import { Panel } from '@renderer/ui/layout/panel';
import { ADD_METHOD, MethodDialog } from './methods/method-dialog';
import { newMethod, type MethodValues } from './methods/method-values';
import { isUnbounded } from './methods/word-method';
import { findSurprises } from './overview/find-surprises';
import { MethodList } from './overview/method-list';
import { ZoneSection } from './overview/zone-section';
import { useGoodsFacts } from './setup-api';
import { TryBox } from './try-box';
import { ZoneDialog } from './zones/zone-dialog';

interface DeliveryScreenProps {
  /** The shop's own settings for shipping, with the first method's price if that says it all. */
  settingsForm: (isFlat: boolean) => ReactNode;
}

export function DeliveryScreen({ settingsForm }: DeliveryScreenProps): ReactNode {
  const [methods, zones] = [useDeliveryMethods(), useDeliveryZones()];
  return (
    <Page title={t('Delivery|settings page')} width="medium">
      <QueryView query={methods}>
        {(methods) => (
          <QueryView query={zones}>
            {(zones) => <Overview methods={methods} zones={zones} settingsForm={settingsForm} />}
          </QueryView>
        )}
      </QueryView>
    </Page>
  );
}

const WITHOUT_ANY = {
  local: msg('Bring orders to nearby postal codes yourself, by van or by bike.'),
  pickup: msg('Let customers order online and collect at the counter.'),
};

type OverviewProps = DeliveryScreenProps & { methods: DeliveryMethod[]; zones: Zone[] };

function Overview({ methods, zones, settingsForm }: OverviewProps): ReactNode {
  const { country } = useShop();
  const [method, openMethod] = useState<MethodValues | null>(null);
  const [zone, openZone] = useState<Zone | 'new' | null>(null);
  // A dialog can change the price that the form shows, which then has to open anew.
  const [saves, setSaves] = useState(0);
  const unweighed = useGoodsFacts().data?.unweighed ?? 0;

  const ofKind = (kind: DeliveryKind): DeliveryMethod[] =>
    methods.filter((one) => one.kind === kind);
  const shipping = ofKind('ship');
  const shippingIn = ({ _id }: Zone): DeliveryMethod[] =>
    shipping.filter(({ zoneId }) => zoneId === _id);
  // A van's postal codes are a zone too, which its own dialog edits.
  const shippingZones = zones.filter(
    (one) =>
      shippingIn(one).length > 0 ||
      one.tax !== null ||
      !methods.some(({ zoneId }) => zoneId === one._id),
  );
  const isFlat = methods.length === 1 && shipping[0]?.rates.every(isUnbounded) === true;
  const form = <Fragment key={saves}>{settingsForm(isFlat)}</Fragment>;

  return (
    <>
      <Warnings warnings={findSurprises(methods, zones, { unweighed, home: country })} />
      {isFlat && form}
      <Panel
        title={say(KIND_NAMES.ship)}
        extra={<Button onClick={() => openZone('new')}>{t('Add a zone')}</Button>}
      >
        {shippingZones.length === 0 && (
          <p className="muted">{t('Add a zone for the countries that you send parcels to.')}</p>
        )}
        {shippingZones.map((one) => (
          <ZoneSection
            key={one._id}
            zone={one}
            methods={shippingIn(one)}
            onEdit={() => openZone(one)}
            onOpenMethod={openMethod}
          />
        ))}
      </Panel>
      {(['local', 'pickup'] as const).map((kind) => (
        <Panel
          key={kind}
          title={say(KIND_NAMES[kind])}
          extra={
            <Button onClick={() => openMethod(newMethod(kind, country))}>
              {say(ADD_METHOD[kind])}
            </Button>
          }
        >
          <MethodList methods={ofKind(kind)} empty={say(WITHOUT_ANY[kind])} onEdit={openMethod} />
        </Panel>
      ))}
      {!isFlat && form}
      <TryBox />
      {method && (
        <MethodDialog
          method={method}
          zones={shippingZones}
          onSaved={() => {
            openMethod(null);
            if (isFlat) setSaves(saves + 1);
          }}
          onClose={() => openMethod(null)}
        />
      )}
      {zone && (
        <ZoneDialog zone={zone === 'new' ? undefined : zone} onClose={() => openZone(null)} />
      )}
    </>
  );
}
