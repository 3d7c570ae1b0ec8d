export function indexStockAdjustments(): string[] {
  // So that adding up a best seller's corrections does not read all its sales.
  return [
    `create index stock_adjustments on stock_moves (product_id, change) where order_id is null`,
  ];
}
