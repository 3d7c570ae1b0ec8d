import type { DiscountTerms } from '@shared/api/sales/discounts';
import { http } from '@renderer/lib/http/http';

/** Fails with the reason if the shopper cannot use the code now. */
export async function checkDiscount(code: string): Promise<DiscountTerms> {
  return (await http.post<DiscountTerms>('/api/discounts/check', { code })).data;
}
