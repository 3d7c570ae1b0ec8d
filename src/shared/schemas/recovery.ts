import { z } from 'zod';
import { passwordResetBody } from './mail';
import { signInBody, userInfoSchema } from './users';

export const recoveryCodeSchema = z.object({
  recoveryCode: z.string().describe('Told only this once. It resets the password one time'),
});
export type RecoveryCode = z.infer<typeof recoveryCodeSchema>;

export const setupAnswerSchema = userInfoSchema.extend(recoveryCodeSchema.shape);
export type SetupAnswer = z.infer<typeof setupAnswerSchema>;

export const recoveryBody = passwordResetBody.extend({
  code: passwordResetBody.shape.code.describe('Letter case, spaces and dashes do not count'),
});
export type Recovery = z.infer<typeof recoveryBody>;

export const renewalBody = signInBody.pick({ password: true });
export type Renewal = z.infer<typeof renewalBody>;
