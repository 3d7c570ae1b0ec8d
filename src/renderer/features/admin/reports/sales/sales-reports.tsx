import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { SalesReport } from '@shared/api/operations/reports';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { useDayRange } from '../day-ranges';
import { useSalesReport, useSaveAccounts } from '../reports-api';
import styles from '../reports.module.css';
import { Breakdowns } from './breakdowns';
import { RangePicker } from './range-picker';
import { NoSales, SalesOverTime } from './sales-over-time';

const isEmpty = ({ total, categories }: SalesReport): boolean =>
  total.taken + total.voided + total.refunded === 0 && categories.length === 0;

/** All that goes by the range of dates in the address. */
export function SalesReports(): ReactNode {
  const { timeZone } = useShop();
  const [range] = useDayRange();
  const query = useSalesReport(range);
  const saveAccounts = useSaveAccounts();

  return (
    <>
      <div className={styles.toolbar}>
        <RangePicker />
        <Button
          icon={<DownloadOutlined aria-hidden />}
          loading={saveAccounts.isPending}
          onClick={() => saveAccounts.mutate(range)}
        >
          {t("Accountant's CSV")}
        </Button>
        <p className="muted small">
          {t(
            "A sale counts on the day it was fully paid or put on account, and an edit, return or refund on the day it was made, in the shop's time zone ({timeZone}).",
            { timeZone: timeZone.replaceAll('_', ' ') },
          )}
        </p>
      </div>
      <QueryView query={query}>
        {(report) => (
          <div className={styles.column} aria-busy={query.isPlaceholderData}>
            {isEmpty(report) ? (
              <NoSales />
            ) : (
              <>
                <SalesOverTime report={report} />
                <Breakdowns report={report} />
              </>
            )}
          </div>
        )}
      </QueryView>
    </>
  );
}
