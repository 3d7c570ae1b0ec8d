import { z } from 'zod';
import { msg } from '@shared/words/phrase';
import { EMAIL_PATTERN } from '../../text/email-pattern';
import { amount, id, loaded, moment, price, rawText, requiredText } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { flag, pageQuery, searchText, sortOrder } from '../rules/paging';
import { problem } from '../rules/problem';
import { language } from '../rules/words';

const roleSchema = z.enum(['customer', 'staff', 'admin']);
export type Role = z.infer<typeof roleSchema>;

export const emailSchema = requiredText(LIMITS.emailLength).regex(EMAIL_PATTERN, {
  error: problem((field) => msg('{field} is not an e-mail address', { field })),
});
const anyPassword = rawText(LIMITS.passwordMaxLength).min(1);
export const passwordSchema = rawText(LIMITS.passwordMaxLength).min(LIMITS.passwordMinLength);

const account = z.object({
  _id: id,
  name: z.string(),
  email: z.string(),
  isAdmin: z.boolean(),
  role: roleSchema,
  language: language.optional().describe("Left out if they read the store's"),
  refundLimit: amount.optional().describe('Set for staff: the most they may refund on one order'),
});

export const userSchema = account
  .extend({
    discountLimit: amount
      .optional()
      .describe('Set for staff: the most they may take off one order'),
    isSample: z.boolean(),
    customerId: id.optional().describe('In the list, for those who have a record as a customer'),
    isEmailProven: z
      .boolean()
      .optional()
      .describe('For one customer: whether they have shown that the address is theirs'),
    isInvited: z.boolean().describe('True for staff and admins who have yet to choose a password'),
    invitedUntil: moment.optional().describe('Left out once the invitation has expired'),
    createdAt: moment,
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userSchema>;

export const userInfoSchema = account.extend({ token: z.string() }).meta({ id: 'UserInfo' });
export type UserInfo = z.infer<typeof userInfoSchema>;

export const signInBody = z.object({
  email: requiredText(LIMITS.emailLength),
  password: anyPassword,
});
export type SignIn = z.infer<typeof signInBody>;

export const signUpBody = z.object({
  name: requiredText(),
  email: emailSchema,
  password: passwordSchema,
});
export type SignUp = z.infer<typeof signUpBody>;

export const ownLanguage = language.nullable().describe("Null to read the store's");

export const profileBody = signUpBody.partial().extend({
  language: ownLanguage.optional(),
  currentPassword: anyPassword
    .optional()
    .describe('Needed after a refusal with the code password_required'),
  loaded,
});
export type ProfileUpdate = z.infer<typeof profileBody>;

export const userUpdateBody = z
  .object({
    name: requiredText(),
    email: emailSchema,
    isAdmin: z.boolean(),
    role: roleSchema.describe('A changed role wins over isAdmin'),
    refundLimit: price.describe('Kept for staff only'),
    discountLimit: price.describe('Kept for staff only'),
    language: ownLanguage,
    loaded,
  })
  .partial();
export type UserUpdate = z.infer<typeof userUpdateBody>;

export const userListQuery = pageQuery.extend({
  query: searchText.describe('Words of the name or e-mail address'),
  isAdmin: flag,
  sort: z.enum(['createdAt', 'name', 'email']).default('createdAt'),
  order: sortOrder.default('desc'),
});
export type UserListQuery = z.infer<typeof userListQuery>;
