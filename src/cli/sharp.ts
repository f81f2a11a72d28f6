import type Sharp from 'sharp';

/** Loads libvips at first use, which spares `--help` and work on video alone 0.1 s. */
export async function loadSharp(): Promise<typeof Sharp> {
  return (await import('sharp')).default;
}
