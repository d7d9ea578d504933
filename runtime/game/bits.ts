/** A set of small whole numbers, 32 to an element. */
export type Bits = number[];

export function emptyBits(size: number): Bits {
  return new Array<number>(Math.ceil(size / 32)).fill(0);
}

export function hasBit(bits: Bits, index: number): boolean {
  return ((bits[index >> 5] ?? 0) & (1 << (index & 31))) !== 0;
}

export function setBit(bits: Bits, index: number, on = true): void {
  const word = bits[index >> 5] ?? 0;
  bits[index >> 5] = on ? word | (1 << (index & 31)) : word & ~(1 << (index & 31));
}
