import type { FormRule } from 'antd';
import type { RuleObject } from 'antd/es/form';
import { LIMITS } from '@shared/api/rules/limits';
import { EMAIL_PATTERN } from '@shared/text/email-pattern';
import { t } from '@shared/words/say';

export const required = (message: string): FormRule => ({
  required: true,
  whitespace: true,
  message,
});

export const requiredNumber = (message: string): FormRule => ({
  required: true,
  type: 'number',
  message,
});

// These are functions, which the form calls, so that they are in the language of that moment.

/** An empty field passes. */
export const EMAIL_FORM: FormRule = () => ({
  pattern: EMAIL_PATTERN,
  transform: (value?: string) => value?.trim(),
  message: t('This is not an email address'),
  // Not while the address is still being typed.
  validateTrigger: [],
});

export const EMAIL_RULES: FormRule[] = [
  (): RuleObject => ({
    required: true,
    whitespace: true,
    message: t('Please enter an email address'),
  }),
  EMAIL_FORM,
];

export const PASSWORD_REQUIRED: FormRule = () => ({
  required: true,
  message: t('Please enter a password'),
});

export const PASSWORD_LENGTH: FormRule = () => ({
  min: LIMITS.passwordMinLength,
  message: t('Use at least {count} characters', { count: LIMITS.passwordMinLength }),
  validateTrigger: [],
});
