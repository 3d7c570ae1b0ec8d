/** What the shop's grid and the staff's tables ask for. */
export const PAGE_SIZES = { products: 24, orders: 25 };
