import { z } from 'zod';

export const goodsFactsSchema = z.object({
  taxRates: z.array(z.number()).describe("The shop's rate and its products' own, highest first"),
  unweighed: z.int().describe('Published products that have no weight'),
});
export type GoodsFacts = z.infer<typeof goodsFactsSchema>;
