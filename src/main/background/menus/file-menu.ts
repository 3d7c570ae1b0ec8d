import { CONNECT_ROUTE, KIOSK_START_ROUTE } from '@shared/desktop/computer-bridge';
import { t } from '@shared/words/say';
import { isStaff, onlyIf, SEPARATOR, type MenuItem, type MenuOptions } from './menu-options';

export function fileItems(options: MenuOptions): MenuItem[] {
  const { isMac, role, computer, navigate } = options;
  return [
    ...onlyIf(
      isStaff(options),
      { label: t('Print…'), accelerator: 'CmdOrCtrl+P', click: () => options.command('print') },
      SEPARATOR,
    ),
    ...onlyIf(
      role === 'admin',
      { label: t('Import Products…'), click: () => navigate('/admin/import') },
      { label: t('Add Pictures…'), click: () => navigate('/admin/pictures') },
      SEPARATOR,
    ),
    // Nobody can sign in to a shop that is damaged or not set up, and it must be restored all the same.
    ...onlyIf(
      role === 'admin' || role === null || !options.isShopReady,
      // A store on another computer is backed up there.
      { label: t('Back Up…'), enabled: !computer.store, click: options.backUp },
      { label: t('Restore…'), enabled: !computer.store, click: options.restore },
      SEPARATOR,
    ),
    { label: t('Open Web Shop in Browser'), click: options.openWebShop },
    ...deviceItems(options),
    SEPARATOR,
    {
      label: computer.store ? t('Store Connection…') : t('Connect to a Store…'),
      click: () => navigate(CONNECT_ROUTE),
    },
    startAtLoginItem(options),
    SEPARATOR,
    isMac ? { role: 'close', label: t('Close Window') } : quitItem(),
  ];
}

function deviceItems(options: MenuOptions): MenuItem[] {
  const { role, sellsOn, computer, navigate } = options;
  const mayStart = role !== 'customer';
  const hasKiosk = sellsOn?.kiosk ?? true;
  const hasBoard = hasKiosk || sellsOn?.pickup === true;
  const isBoardOpen = computer.board !== 'closed';
  return [
    ...onlyIf(mayStart && hasKiosk, {
      label: t('Start Kiosk…'),
      click: () => navigate(KIOSK_START_ROUTE),
    }),
    ...onlyIf(mayStart && hasBoard && !isBoardOpen, {
      label: t('Open Pickup Board'),
      click: options.openBoard,
    }),
    ...onlyIf(isBoardOpen, { label: t('Close Pickup Board'), click: options.closeBoard }),
  ];
}

export const quitItem = (): MenuItem => ({ role: 'quit', label: t('Quit Shopdesk') });

export function startAtLoginItem({ computer, setStartAtLogin }: MenuOptions): MenuItem {
  const checked = computer.startsAtLogin;
  return {
    label: t('Start at Log-in'),
    type: 'checkbox',
    checked,
    click: () => setStartAtLogin(!checked),
  };
}
