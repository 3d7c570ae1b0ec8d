import type { MenuItemConstructorOptions as MenuItem } from 'electron';

export interface MenuOptions {
  isMac: boolean;
  isDevelopment: boolean;
  navigate: (route: string) => void;
  openWebShop: () => void;
  showDataFolder: () => void;
  showLogFile: () => void;
}

const SEPARATOR: MenuItem = { type: 'separator' };

export function menuTemplate(options: MenuOptions): MenuItem[] {
  const { isMac, isDevelopment, navigate } = options;
  const onlyIf = (isWanted: boolean, ...items: MenuItem[]) => (isWanted ? items : []);
  const goTo = (label: string, route: string, key: string): MenuItem => ({
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => navigate(route),
  });

  return [
    ...onlyIf(isMac, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        { label: 'Open Web Shop in Browser', click: options.openWebShop },
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'reload' },
        ...onlyIf(isDevelopment, { role: 'toggleDevTools' }),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Go',
      submenu: [
        goTo('Shop', '/', '1'),
        goTo('Cart', '/cart', '2'),
        SEPARATOR,
        goTo('Dashboard', '/admin/dashboard', '3'),
        goTo('Orders', '/admin/orderlist', '4'),
        goTo('Products', '/admin/productlist', '5'),
        goTo('Users', '/admin/userlist', '6'),
        SEPARATOR,
        goTo('Settings', '/admin/settings', ','),
      ],
    },
    ...onlyIf(isMac, { role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        { label: 'Show Data Folder', click: options.showDataFolder },
        { label: 'Show Log File', click: options.showLogFile },
      ],
    },
  ];
}
