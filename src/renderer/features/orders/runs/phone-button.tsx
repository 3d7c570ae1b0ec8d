import { MobileOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { PhoneCode, VanRun } from '@shared/api/delivery/runs';
import { LIMITS } from '@shared/api/rules/limits';
import { driverLinkPath } from '@shared/text/links';
import { t } from '@shared/words/say';
import { ShopTime } from '@renderer/entities/shop/shop-time';
import { rich } from '@renderer/lib/language/rich';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { QrCode } from '@renderer/ui/display/qr-code';
import { usePhoneCode, useUnpairPhone } from './runs-api';
import styles from './runs.module.css';

export function PhoneButton({ run }: { run: VanRun }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const issue = usePhoneCode(run);
  // That of the phone which a new code is to replace.
  const [replacing, setReplacing] = useState<string>();
  const { phone } = run;

  function makeCode(): void {
    setReplacing(phone?.pairedAt);
    issue.mutate(undefined, { onSuccess: () => setOpen(true) });
  }
  function close(): void {
    setOpen(false);
    issue.reset();
  }
  const code = !phone || phone.pairedAt === replacing ? issue.data : undefined;
  const renewal = { loading: issue.isPending, onClick: makeCode };
  return (
    <>
      <Button
        icon={<MobileOutlined aria-hidden />}
        {...(phone ? { onClick: () => setOpen(true) } : renewal)}
      >
        {phone ? t('Phone is paired') : t('Pair a phone')}
      </Button>
      {isOpen && (
        <Dialog
          title={t("The driver's phone")}
          onCancel={close}
          footer={
            <>
              <Button {...renewal}>{t('Get a new code')}</Button>
              <Button type="primary" onClick={close}>
                {t('Done')}
              </Button>
            </>
          }
        >
          {code ? <Code {...code} /> : phone && <Paired run={run} phone={phone} onEnded={close} />}
        </Dialog>
      )}
    </>
  );
}

function Code({ code, shopUrl }: PhoneCode): ReactNode {
  if (!shopUrl) {
    return (
      <Alert
        type="warning"
        showIcon
        title={t('No other device reaches the shop.')}
        description={t(
          'An admin turns on Sharing under Devices, and the phone joins the same Wi-Fi. Then get a new code. Without a phone, print the papers and settle the run here afterwards.',
        )}
      />
    );
  }
  return (
    <div className={styles.pairing}>
      <QrCode
        value={shopUrl + driverLinkPath(code)}
        label={t('QR code that pairs the device')}
        size={208}
      />
      <p>
        {rich("Scan this with the device's camera. Or open {address} on it and type:", {
          address: <strong>{shopUrl + driverLinkPath()}</strong>,
        })}
      </p>
      <output aria-label={t('Pairing code')}>{code}</output>
      <p className="muted small">
        {t('Waiting for the device. The code works once, for {minutes} minutes.', {
          minutes: LIMITS.pairingCodeMinutes,
        })}{' '}
        {!shopUrl.startsWith('https:') &&
          t(
            "The phone must be on the store's Wi-Fi. On the road it keeps the stops, and sends its ticks when it is back.",
          )}
      </p>
    </div>
  );
}

interface PairedProps {
  run: VanRun;
  phone: NonNullable<VanRun['phone']>;
  onEnded: () => void;
}

function Paired({ run, phone, onEnded }: PairedProps): ReactNode {
  const unpair = useUnpairPhone(run);
  return (
    <div className="stack">
      <Alert
        type="success"
        showIcon
        title={t('Phone is paired')}
        description={rich(
          'It sees only this run, until that is settled or for {hours} hours. Paired {time}.',
          { hours: LIMITS.driverHours, time: <ShopTime at={phone.pairedAt} withClock /> },
        )}
      />
      <div>
        <Button
          danger
          loading={unpair.isPending}
          onClick={() => void unpair.mutateAsync(undefined).then(onEnded, () => undefined)}
        >
          {t('Unpair')}
        </Button>
      </div>
    </div>
  );
}
