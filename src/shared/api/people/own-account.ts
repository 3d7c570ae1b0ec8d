import { z } from 'zod';
import { loaded } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { addressSchema, newAddressSchema } from '@shared/api/sales/orders';
import { passwordResetBody } from './recovery';

export const emailProofSchema = z.object({
  isProven: z.boolean().describe('If so, the account sees the guest orders of its e-mail address'),
});
export type EmailProof = z.infer<typeof emailProofSchema>;

export const proofCodeBody = passwordResetBody.pick({ code: true });

export const addressBookSchema = z.object({
  addresses: z.array(addressSchema).describe('The usual one comes first'),
});
export type AddressBook = z.infer<typeof addressBookSchema>;

export const addressBookBody = z.object({
  addresses: z.array(newAddressSchema).max(LIMITS.addresses).describe('Replaces them all'),
  loaded,
});
export type AddressBookUpdate = z.infer<typeof addressBookBody>;
