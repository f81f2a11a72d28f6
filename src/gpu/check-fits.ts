/** Refuses a texture with a side past a GPU's `limit`, which a lost context gives as null. */
export function checkFits(
  subject: string,
  { width, height }: { readonly width: number; readonly height: number },
  limit: number | null,
): void {
  if (limit && Math.max(width, height) > limit) {
    throw new RangeError(
      `${subject} is too large at ${width}×${height}: this GPU's limit is ${limit} pixels a side.`,
    );
  }
}
