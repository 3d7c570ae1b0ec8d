import { AutoComplete, Button, Checkbox, Form, Input, InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { Product, ProductUpdate } from '@shared/schemas/products';
import { useCategories } from '@renderer/api/categories';
import { useShop } from '@renderer/api/shop';
import { MoneyInput } from '@renderer/components/number-inputs';
import { Columns } from '@renderer/components/page';
import { Panel } from '@renderer/components/panel';
import { ShopForm } from '@renderer/components/shop-form';
import { PictureField } from './picture-field';
import { toUpdate, toValues, type ProductValues } from './product-values';
import { useUploadPicture } from './products-api';

interface ProductFormProps {
  product: Product;
  isSaving: boolean;
  onSave: (update: ProductUpdate) => void;
}

export function ProductForm({ product, isSaving, onSave }: ProductFormProps): ReactNode {
  // Stock moves by the difference from what the form showed, whatever is fetched later.
  const [loaded] = useState(product);
  const upload = useUploadPicture();

  const aside = (
    <>
      <Panel title="Picture">
        <Form.Item name="image" noStyle>
          <PictureField upload={upload} />
        </Form.Item>
      </Panel>
      <Panel>
        <div>
          <Form.Item
            name="isPublished"
            valuePropName="checked"
            extra="A product without a price stays a draft."
          >
            <Checkbox>Show in the shop</Checkbox>
          </Form.Item>
          <Button
            type="primary"
            size="large"
            htmlType="submit"
            block
            loading={isSaving}
            disabled={upload.isPending}
          >
            Update
          </Button>
        </div>
      </Panel>
    </>
  );
  return (
    <ShopForm<ProductValues>
      name="product"
      autoComplete="off"
      initialValues={toValues(loaded)}
      onFinish={(values) => onSave(toUpdate(values, loaded))}
    >
      <Columns aside={aside}>
        <DetailFields />
        <SellingFields />
      </Columns>
    </ShopForm>
  );
}

function DetailFields(): ReactNode {
  const { data: categories = [] } = useCategories();
  return (
    <Panel title="Details">
      <div className="fields">
        <Form.Item name="name" label="Name">
          <Input maxLength={LIMITS.nameLength} />
        </Form.Item>
        <Form.Item name="slug" label="Slug" extra="The end of the product's address.">
          <Input maxLength={LIMITS.slugLength} placeholder="Made from the name if left empty" />
        </Form.Item>
        <div className="field-row">
          <Form.Item name="brand" label="Brand">
            <Input maxLength={LIMITS.nameLength} />
          </Form.Item>
          <Form.Item name="category" label="Category">
            <AutoComplete
              options={categories.map((value) => ({ value }))}
              showSearch={{ filterOption: true }}
              maxLength={LIMITS.nameLength}
            />
          </Form.Item>
        </div>
        <Form.Item name="description" label="Description">
          <Input.TextArea rows={6} maxLength={LIMITS.descriptionLength} />
        </Form.Item>
      </div>
    </Panel>
  );
}

function SellingFields(): ReactNode {
  const { currency } = useShop();
  const isCounted = Form.useWatch<boolean | undefined>('isCounted') ?? true;
  return (
    <Panel title="Selling">
      <div className="fields">
        <div className="field-row">
          <Form.Item name="price" label="Price">
            <MoneyInput currency={currency} />
          </Form.Item>
          <Form.Item name="countInStock" label="Count In Stock">
            <InputNumber min={0} max={LIMITS.stock} precision={0} disabled={!isCounted} />
          </Form.Item>
        </div>
        <div className="field-row">
          <Form.Item name="sku" label="SKU">
            <Input maxLength={LIMITS.nameLength} />
          </Form.Item>
          <Form.Item name="barcode" label="Barcode">
            {/* A scanner ends with Enter, which must not submit the form. */}
            <Input maxLength={LIMITS.nameLength} onPressEnter={(event) => event.preventDefault()} />
          </Form.Item>
        </div>
        <Form.Item
          name="isCounted"
          valuePropName="checked"
          extra="Turn this off for what never runs out, such as a coffee or a download."
        >
          <Checkbox>Keep track of stock</Checkbox>
        </Form.Item>
      </div>
    </Panel>
  );
}
