import { Button, Form, InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { Product } from '@shared/schemas/products';
import { Dialog } from '@renderer/components/dialog';
import { requiredNumber } from '@renderer/components/form-rules';
import { ShopForm } from '@renderer/components/shop-form';
import { useCorrectStock } from './products-api';

/** A product's stock, which staff can correct without the right to edit the product. */
export function StockCell({ product, name }: { product: Product; name: string }): ReactNode {
  const [loadedCount, setLoadedCount] = useState<number | null>(null);
  const correct = useCorrectStock(product._id);
  const { isCounted, countInStock } = product;
  if (!isCounted) return <span className="muted">Not counted</span>;

  const close = (): void => setLoadedCount(null);
  return (
    <>
      <Button
        size="small"
        type="dashed"
        danger={countInStock === 0}
        title="Correct the stock"
        aria-label={`Stock of ${name}: ${countInStock}`}
        onClick={() => setLoadedCount(countInStock)}
      >
        {countInStock === 0 ? 'None' : countInStock.toLocaleString('en-US')}
      </Button>
      {loadedCount !== null && (
        <Dialog title={name} width={360} footer={null} onCancel={close}>
          <ShopForm<{ countInStock: number }>
            name="stock"
            initialValues={{ countInStock: loadedCount }}
            onFinish={(values) =>
              correct.mutate({ ...values, loadedCountInStock: loadedCount }, { onSuccess: close })
            }
          >
            <Form.Item
              name="countInStock"
              label="Count In Stock"
              rules={[requiredNumber('a count')]}
            >
              <InputNumber
                autoFocus
                min={0}
                max={LIMITS.stock}
                precision={0}
                onFocus={({ target }) => target.select()}
              />
            </Form.Item>
            <Button type="primary" htmlType="submit" block loading={correct.isPending}>
              Save
            </Button>
          </ShopForm>
        </Dialog>
      )}
    </>
  );
}
