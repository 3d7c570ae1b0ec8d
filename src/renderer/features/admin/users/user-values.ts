import type { Role, User, UserUpdate } from '@shared/api/people/users';
import type { Language } from '@shared/words/languages';
import { t } from '@shared/words/say';
import { ownLanguageWords } from '@renderer/entities/account/own-language-field';
import { asAmount, asText, asYesNo, type FormWords } from '@renderer/entities/edit/field-words';
import type { Changes } from '@renderer/entities/edit/use-edit-form';

type UserValues = Pick<User, 'name' | 'email' | 'isAdmin'> & {
  isStaff: boolean;
  refundLimit: number;
  discountLimit: number;
  language: Language | null;
};

export const toValues = ({
  name,
  email,
  isAdmin,
  role,
  refundLimit = 0,
  discountLimit = 0,
  language,
}: User): UserValues => ({
  ...{ name, email, isAdmin, refundLimit, discountLimit },
  isStaff: role === 'staff',
  language: language ?? null,
});

export const userWords = (currency: string): FormWords<UserValues> => ({
  name: asText(t('Name')),
  email: asText(t('Email')),
  language: ownLanguageWords(),
  isAdmin: { ...asYesNo(t('Is Admin')), group: 'rights' },
  isStaff: { ...asYesNo(t('Is Staff')), group: 'rights' },
  refundLimit: { ...asAmount(t('Refund limit'), currency), group: 'rights' },
  discountLimit: { ...asAmount(t('Discount limit'), currency), group: 'rights' },
});

/** The form's two boxes are one role, and only staff have a limit. */
function toFields({
  isAdmin,
  isStaff,
  refundLimit,
  discountLimit,
  ...fields
}: Partial<UserValues>): UserUpdate {
  if (isAdmin === undefined) return fields;
  const role: Role = isAdmin ? 'admin' : isStaff ? 'staff' : 'customer';
  return { ...fields, isAdmin, role, ...(role === 'staff' && { refundLimit, discountLimit }) };
}

export const toUpdate = ({ loaded, ...changes }: Changes<UserValues>): UserUpdate => ({
  ...toFields(changes),
  loaded: toFields(loaded),
});
