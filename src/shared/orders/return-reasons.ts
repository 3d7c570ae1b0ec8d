import type { ReturnReason } from '@shared/api/sales/return-terms';
import { msg, type Phrase } from '@shared/words/phrase';

export const RETURN_REASON_NAMES: Record<ReturnReason, Phrase> = {
  wrong_size: msg('Does not fit'),
  changed_mind: msg('No longer wanted'),
  not_as_described: msg('Not as described'),
  faulty: msg('Faulty'),
  damaged: msg('Damaged'),
  wrong_item: msg('Wrong item sent'),
  other: msg('Another reason'),
};
