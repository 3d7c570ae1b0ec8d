/**
 * Whole numbers in one growing block of memory, which costs the garbage collector nothing. An
 * address is never zero, so zero can stand for none.
 */
export class NumberPool {
  #numbers = new Int32Array(1024);
  #used = 1;

  /** Gives the address of this many zeros. */
  take(count: number): number {
    const address = this.#used;
    this.#used += count;
    if (this.#used > this.#numbers.length) {
      const grown = new Int32Array(Math.ceil(this.#used * 1.5));
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    return address;
  }

  get(address: number): number {
    return this.#numbers[address] ?? 0;
  }

  set(address: number, value: number): void {
    this.#numbers[address] = value;
  }
}
