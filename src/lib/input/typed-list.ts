const FIRST_CAPACITY = 8;

/** A growing list of numbers outside the JavaScript heap, which tens of millions would overflow. */
export class TypedList<Items extends Float64Array | Int32Array> {
  length = 0;
  private items: Items;

  constructor(private readonly Store: new (capacity: number) => Items) {
    this.items = new Store(FIRST_CAPACITY);
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new this.Store(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  at(index: number): number {
    return this.items[index];
  }

  set(index: number, value: number): void {
    this.items[index] = value;
  }

  /** The numbers so far, without copying them. */
  view(): Items {
    return this.items.subarray(0, this.length) as Items;
  }
}
