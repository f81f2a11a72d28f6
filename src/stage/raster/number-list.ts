/** A growable list of numbers. Unlike an array, it keeps its storage when `length` is set to 0. */
export class NumberList {
  values: Float64Array = new Float64Array(16);
  length = 0;

  pushPair(first: number, second: number): void {
    if (this.length === this.values.length) {
      const larger = new Float64Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = first;
    this.values[this.length++] = second;
  }
}
