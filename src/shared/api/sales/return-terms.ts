export const RETURN_REASONS = [
  'wrong_size',
  'changed_mind',
  'not_as_described',
  'faulty',
  'damaged',
  'wrong_item',
  'other',
] as const;
export type ReturnReason = (typeof RETURN_REASONS)[number];

/** A request is `received` once a return has been recorded on its order. */
export const REQUEST_STATUSES = ['open', 'accepted', 'declined', 'withdrawn', 'received'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** Whether the goods may yet come. An order has one such request at most. */
export const isStanding = ({ status }: { status: RequestStatus }): boolean =>
  status === 'open' || status === 'accepted';
