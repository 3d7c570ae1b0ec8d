import { PlusOutlined, TagsOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Product } from '@shared/schemas/products';
import { EmptyState } from '@renderer/components/empty-state';
import { Money } from '@renderer/components/money';
import { Page } from '@renderer/components/page';
import { Picture } from '@renderer/components/picture';
import { describeOptions } from '@renderer/components/product-text';
import { SampleBadge, StatusBadge } from '@renderer/components/status-badge';
import { useConfirm } from '@renderer/components/use-confirm';
import { ID_COLUMN, RowActions } from '@renderer/list/cells';
import { ListTable, type ListColumn } from '@renderer/list/list-table';
import { ListToolbar } from '@renderer/list/list-toolbar';
import { useUser } from '@renderer/session/session';
import styles from './product-list-screen.module.css';
import { useAllProducts, useCreateProduct, useDeleteProduct } from './products-api';
import { StockCell } from './stock-cell';

const editPath = ({ _id }: Product): string => `/admin/product/${_id}/edit`;

const nameOf = ({ name, options }: Product): string =>
  [name, ...options.map(({ value }) => value)].join(', ');

const COLUMNS: ListColumn<Product>[] = [
  ID_COLUMN,
  { key: 'name', title: 'NAME', render: (_, product) => <NameCell product={product} /> },
  {
    key: 'price',
    title: 'PRICE',
    align: 'right',
    render: (_, product) => <Money amount={product.price} />,
  },
  { key: 'category', title: 'CATEGORY', dataIndex: 'category' },
  {
    key: 'countInStock',
    title: 'STOCK',
    align: 'right',
    render: (_, product) => <StockCell product={product} name={nameOf(product)} />,
  },
  {
    key: 'actions',
    title: 'ACTIONS',
    align: 'right',
    fixed: 'end',
    render: (_, product) => <ProductActions product={product} />,
  },
];

export default function ProductListScreen(): ReactNode {
  const navigate = useNavigate();
  const isAdmin = useUser()?.isAdmin;
  const columns = COLUMNS.filter(({ key }) => isAdmin || key !== 'actions');
  const list = useAllProducts();
  const create = useCreateProduct();

  const createButton = (
    <Button
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      // Also while the form's code is fetched, or a double click would make two drafts.
      loading={create.isPending || create.isSuccess}
      onClick={() =>
        create.mutate(undefined, { onSuccess: (draft) => void navigate(editPath(draft)) })
      }
    >
      Create a new
    </Button>
  );
  const empty = (
    <EmptyState icon={<TagsOutlined />} title="No products yet">
      Create the first one, or bring in a whole catalogue with <code>shopdesk import FILE</code>.
    </EmptyState>
  );
  return (
    <Page title="Products" actions={isAdmin && createButton}>
      <ListToolbar list={list} searchLabel="Find a product" />
      <ListTable list={list} columns={columns} noun="product" empty={empty} />
    </Page>
  );
}

function NameCell({ product }: { product: Product }): ReactNode {
  return (
    <div className={styles.name}>
      <Picture image={product.image} size="thumb" />
      <div>
        <div>{product.name}</div>
        <div className="muted small">{describeOptions(product.options)}</div>
      </div>
      {product.status === 'draft' && <StatusBadge tone="warning">Draft</StatusBadge>}
      <SampleBadge of={product} />
    </div>
  );
}

function ProductActions({ product }: { product: Product }): ReactNode {
  const confirm = useConfirm();
  const deleteProduct = useDeleteProduct(product._id);
  const name = nameOf(product);
  return (
    <RowActions
      name={name}
      editPath={editPath(product)}
      isDeleting={deleteProduct.isPending}
      onDelete={() =>
        confirm({
          title: 'Are you sure to delete this product?',
          content: `${name} leaves the shop. Orders that hold it are kept.`,
          okText: 'Delete',
          isDestructive: true,
          onConfirm: () => deleteProduct.mutate(),
        })
      }
    />
  );
}
