import { ArrowRightOutlined } from '@ant-design/icons';
import type { TableColumnsType, TableColumnType } from 'antd';
import type { ReactNode } from 'react';
import { countOf } from '@shared/count-of';
import type { Finding, ImportPreview, PreviewedProduct } from '@shared/schemas/imports';
import { CountTabs, type CountTab } from '@renderer/components/count-tabs';
import { Money } from '@renderer/components/money';
import { ShortTable } from '@renderer/components/short-table';
import { StatusBadge } from '@renderer/components/status-badge';
import styles from './import.module.css';

const LINE = { title: 'Line', dataIndex: 'line', width: 72, className: 'muted' };

const FINDING_COLUMNS: TableColumnsType<Finding> = [
  LINE,
  { title: 'Column', dataIndex: 'column', width: '26%' },
  { title: 'What was found', dataIndex: 'message' },
];

const PRODUCT: TableColumnType<PreviewedProduct> = {
  title: 'Product',
  render: (_, { name, category, variants, isDraft }) => (
    <>
      <bdi>{name}</bdi> {isDraft && <StatusBadge tone="neutral">Draft</StatusBadge>}
      <div className="muted small">
        {[category, variants > 1 && countOf(variants, 'variant')].filter(Boolean).join(' · ')}
      </div>
    </>
  ),
};

const PRODUCT_COLUMNS: TableColumnsType<PreviewedProduct> = [
  { ...LINE, responsive: ['sm'] },
  PRODUCT,
  {
    title: 'Price',
    align: 'right',
    width: 120,
    render: (_, { price }) => (price ? <Money amount={price} /> : '—'),
  },
];

const CHANGE_COLUMNS: TableColumnsType<PreviewedProduct> = [
  { ...LINE, responsive: ['sm'] },
  { ...PRODUCT, width: '36%' },
  { title: 'Before and after', render: (_, product) => <Changes product={product} /> },
];

function Changes({ product: { changes, changeCount } }: { product: PreviewedProduct }): ReactNode {
  return (
    <ul className={styles.changes}>
      {changes.map(({ variant, field, before, after }, index) => (
        <li key={index}>
          <span className="muted">{variant ? `${field} of ${variant}` : field}: </span>
          <del>{before || 'none'}</del> <ArrowRightOutlined aria-label="becomes" />{' '}
          <ins>{after || 'none'}</ins>
        </li>
      ))}
      {changeCount > changes.length && (
        <li className="muted">and {countOf(changeCount - changes.length, 'more change')}</li>
      )}
    </ul>
  );
}

export function Findings({ rows, total }: { rows: Finding[]; total: number }): ReactNode {
  return <ShortTable columns={FINDING_COLUMNS} rows={rows} total={total} />;
}

export function PreviewLists({ preview }: { preview: ImportPreview }): ReactNode {
  const findings = (label: string, rows: Finding[], count: number): CountTab => ({
    label,
    count,
    children: <Findings rows={rows} total={count} />,
  });
  const products = (label: string, kind: keyof ImportPreview['examples']): CountTab => {
    const columns = kind === 'updated' ? CHANGE_COLUMNS : PRODUCT_COLUMNS;
    const count = preview[kind];
    const children = <ShortTable columns={columns} rows={preview.examples[kind]} total={count} />;
    return { label, count, children };
  };
  return (
    <CountTabs
      tabs={[
        findings('Problems', preview.problems, preview.problemCount),
        products('Changed', 'updated'),
        products('New', 'created'),
        products('Unchanged', 'unchanged'),
        findings('Warnings', preview.warnings, preview.warningCount),
      ]}
    />
  );
}
