import {
  BarChartOutlined,
  BarcodeOutlined,
  CarOutlined,
  ContactsOutlined,
  DatabaseOutlined,
  FileTextOutlined,
  HistoryOutlined,
  HomeOutlined,
  InboxOutlined,
  PercentageOutlined,
  SettingOutlined,
  ShopOutlined,
  StarOutlined,
  TabletOutlined,
  TagOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import type { ComponentType, ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { sectionAt, SECTIONS, type SectionName } from '@shared/desktop/sections';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { useSections } from '../use-sections';
import styles from './sidebar.module.css';
import { useWaitingWork, type Waiting } from './use-waiting-work';

const ICONS: Record<SectionName, ComponentType> = {
  dashboard: HomeOutlined,
  orders: InboxOutlined,
  counter: ShopOutlined,
  scan: BarcodeOutlined,
  runs: CarOutlined,
  invoices: FileTextOutlined,
  customers: ContactsOutlined,
  products: TagOutlined,
  stock: DatabaseOutlined,
  discounts: PercentageOutlined,
  reviews: StarOutlined,
  reports: BarChartOutlined,
  activity: HistoryOutlined,
  users: TeamOutlined,
  devices: TabletOutlined,
  settings: SettingOutlined,
};

const GROUPS: { title?: Phrase; names: SectionName[] }[] = [
  { names: ['dashboard'] },
  {
    title: msg('Sell|group in the sidebar'),
    names: ['orders', 'counter', 'scan', 'runs', 'customers', 'invoices'],
  },
  { title: msg('Catalogue'), names: ['products', 'stock', 'discounts', 'reviews'] },
  { title: msg('Manage|group in the sidebar'), names: ['reports', 'activity', 'users', 'devices'] },
  { names: ['settings'] },
];

interface SidebarProps {
  /** Shows the icons alone. */
  isCollapsed?: boolean;
  onFollow?: () => void;
}

export function Sidebar({ isCollapsed = false, onFollow }: SidebarProps): ReactNode {
  const offered = useSections();
  const waiting = useWaitingWork();
  const current = sectionAt(useLocation().pathname);
  const groups = GROUPS.map(({ title, names }) => ({
    title: title && say(title),
    names: names.filter((name) => offered.includes(name)),
  })).filter(({ names }) => names.length > 0);

  function linkTo(name: SectionName): ReactNode {
    const Icon = ICONS[name];
    const label = say(SECTIONS[name].label);
    return (
      <Link
        className={styles.section}
        to={SECTIONS[name].path}
        title={isCollapsed ? label : undefined}
        aria-current={name === current ? 'page' : undefined}
        onClick={onFollow}
      >
        <Icon aria-hidden />
        <span className={isCollapsed ? 'visually-hidden' : styles.label}>{label}</span>
      </Link>
    );
  }

  return (
    <nav className={styles.sidebar} data-collapsed={isCollapsed} aria-label={t('Back office')}>
      {groups.map(({ title, names }) => (
        <div key={names[0]} className={styles.group} data-titled={Boolean(title)}>
          {title && !isCollapsed && (
            <div className={styles.title} aria-hidden>
              {title}
            </div>
          )}
          <ul aria-label={title}>
            {names.map((name) => (
              <li key={name}>
                {linkTo(name)}
                <Count waiting={waiting[name]} onFollow={onFollow} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

/** What still fits beside a name. */
const MOST_SHOWN = 999;

function Count({ waiting, onFollow }: { waiting?: Waiting; onFollow?: () => void }): ReactNode {
  if (!waiting?.count) return null;
  const { count, label, route, isWarning } = waiting;
  return (
    <Link
      className={styles.count}
      to={route}
      title={label}
      aria-label={label}
      data-warning={isWarning}
      onClick={onFollow}
    >
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
    </Link>
  );
}
