import type { ReactNode } from 'react';
import { DashboardScreen } from '@renderer/features/dashboard/dashboard-screen';
import { DailyReports } from '@renderer/features/reports/daily-reports';
import { SalesReports } from '@renderer/features/reports/sales-reports';

export default function DashboardRoute(): ReactNode {
  return <DashboardScreen sales={<SalesReports />} daily={<DailyReports />} />;
}
