export function isValidQuantity(quantity) {
  if (quantity <= 0) {
    return false;
  }
  return true;
}
