/**
 * Throws if a side of a texture exceeds the GPU's `limit`. A lost context reports its limit as
 * null, and then nothing is checked.
 */
export function checkTextureSize(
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
