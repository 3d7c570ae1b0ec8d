import { useMutation } from '@tanstack/react-query';
import { Button, Checkbox, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { printAddress } from '@shared/addresses/print-address';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { addToBook, useAddressBook } from '@renderer/entities/account/address-book';
import {
  cartItems,
  deliveryChoice,
  discount,
  guest,
  shippingAddress,
} from '@renderer/entities/cart/cart';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { inOneLine } from '@renderer/entities/order/address/address-lines';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { useCarriedState } from '@renderer/lib/language/carry-over';
import { toast } from '@renderer/lib/state/toast';
import { Loading } from '@renderer/ui/feedback/query-view';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { useCarriedForm } from '@renderer/ui/forms/use-carried-form';
import { Choices } from '../choices';
import { choiceOf, soleOffer } from '../delivery/chosen-offer';
import { fetchOffers, offersRequestOf } from '../delivery/offers-api';

const ANOTHER = 'another';

const BLANK: Required<Address> = {
  fullName: '',
  company: '',
  address: '',
  address2: '',
  postalCode: '',
  city: '',
  region: '',
  country: '',
  phone: '',
};

const PLACE = (Object.keys(BLANK) as (keyof Address)[]).filter((name) => name !== 'phone');

export function AddressForm(): ReactNode {
  const { data, isPending } = useAddressBook();
  return isPending ? <Loading /> : <FormWithBook book={data?.addresses ?? []} />;
}

function FormWithBook({ book }: { book: Address[] }): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const form = useCarriedForm<Address>('shipping');
  const [opened] = useState(shippingAddress.get() ?? book[0]);
  const [keeps, setKeeps] = useCarriedState('keeps-address', false);
  const [typed, setTyped] = useCarriedState<Partial<Address> | undefined>('typed-address', opened);
  const chosen = book.find((address) =>
    PLACE.every((name) => (address[name] ?? '') === (typed?.[name] ?? '')),
  );
  const mayKeep = !!user && !chosen && book.length < LIMITS.addresses;
  const { country, currency } = useShop();
  const save = useMutation({
    /** Gives the next screen. */
    async mutationFn(address: Address) {
      shippingAddress.set(address);
      // The order can go on without it.
      if (mayKeep && keeps) await addToBook(address).catch(toast.failure);
      if (deliveryChoice.get()?.kind === 'pickup') deliveryChoice.set(null);
      const request = offersRequestOf(cartItems.get(), discount.get(), address, currency);
      // The preview asks again, and says what is wrong.
      const answer = request && (await fetchOffers(request).catch(() => null));
      if (!answer) return '/payment';
      const only = soleOffer(answer);
      // A van that a fuller cart would bring is worth a word. Admins hear of every van, wherever it goes.
      const missesVan = !user?.isAdmin && answer.refused.some(({ kind }) => kind === 'local');
      if (!only || missesVan) return '/delivery';
      deliveryChoice.set(choiceOf(only));
      return '/payment';
    },
  });

  const fresh = { country: country ?? undefined, fullName: user ? undefined : guest.get()?.name };
  function choose(line: string): void {
    const address = book.find((one) => inOneLine(one) === line);
    form.form.setFieldsValue({ ...BLANK, ...(address ?? fresh) });
    setTyped(address);
  }

  return (
    <div className="stack">
      {book.length > 0 && (
        <Choices
          label={t('Deliver to')}
          choices={[
            ...book.map((address) => ({
              value: inOneLine(address),
              title: address.fullName,
              hint: printAddress(address)
                .filter((line) => line !== address.fullName)
                .join(', '),
            })),
            { value: ANOTHER, title: t('Somewhere else') },
          ]}
          chosen={chosen ? inOneLine(chosen) : ANOTHER}
          onChoose={choose}
        />
      )}
      <ShopForm<Address>
        {...form}
        initialValues={opened ?? fresh}
        onValuesChange={(_changed, values) => setTyped(values)}
        onFinish={(address) => save.mutate(address, { onSuccess: (next) => void navigate(next) })}
      >
        <AddressFields isOwn />
        {mayKeep && (
          <Form.Item>
            <Checkbox checked={keeps} onChange={({ target }) => setKeeps(target.checked)}>
              {t('Save it for my next orders')}
            </Checkbox>
          </Form.Item>
        )}
        <Button type="primary" size="large" htmlType="submit" loading={save.isPending} block>
          {t('Continue')}
        </Button>
      </ShopForm>
    </div>
  );
}
