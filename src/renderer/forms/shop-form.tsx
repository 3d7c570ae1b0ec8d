import { Form, type FormProps } from 'antd';
import type { ReactNode } from 'react';

/** Every form: labels above their fields, and the first mistake gets the focus. */
export function ShopForm<Values>(props: FormProps<Values> & { children: ReactNode }): ReactNode {
  return (
    <Form<Values>
      layout="vertical"
      requiredMark={false}
      scrollToFirstError={{ focus: true, block: 'center' }}
      {...props}
    />
  );
}
