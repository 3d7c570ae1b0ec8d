import { z } from 'zod';
import { id, moment, price, requiredText } from '../rules/fields';
import { emailSchema, ownLanguage, passwordSchema, userSchema } from './users';

export const newStaffBody = z.object({
  name: requiredText(),
  email: emailSchema,
  role: z.enum(['staff', 'admin']).default('staff'),
  refundLimit: price.default(0).describe('Kept for staff only'),
  discountLimit: price.default(0).describe('Kept for staff only'),
  language: ownLanguage.default(null),
  password: passwordSchema.optional().describe('Left out, they are invited to choose one'),
  replacesCustomer: id
    .optional()
    .describe('The customer who has this address. Their password and sessions end'),
});
export type NewStaff = z.infer<typeof newStaffBody>;

export const invitationSchema = z.object({
  code: z.string().describe('Told only this once. It sets the password one time'),
  url: z.string().nullable().describe('Null while no other device can reach the shop'),
  expiresAt: moment,
  isMailed: z.boolean().describe('True if a message to them is in the outbox'),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const addedStaffSchema = z.object({
  user: userSchema,
  invitation: invitationSchema.nullable().describe('Null if a password was given'),
});
export type AddedStaff = z.infer<typeof addedStaffSchema>;

export const acceptanceBody = z.object({
  code: requiredText(64).describe('Letter case, spaces and dashes do not count'),
  password: passwordSchema,
});
export type Acceptance = z.infer<typeof acceptanceBody>;
