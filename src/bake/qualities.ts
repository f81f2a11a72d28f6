/** Default qualities by file extension, which override the formats' own defaults. */
export type Qualities = Partial<Record<string, number>>;

type Subject = 'morph' | 'crt' | 'haze' | 'afterimage' | 'residual' | 'footage';

/** The qualities that make a file fit to post, for each effect and for footage under any effect. */
export const QUALITIES: Record<Subject, Qualities> = {
  // Moving particles hide compression errors well. At lower qualities they lose their colour.
  morph: { '.gif': 80, '.webp': 60, '.mp4': 60 },
  // The rolling bar and the sway change every pixel slightly in every frame, which triples the size
  // of a GIF at quality 100.
  crt: { '.gif': 85, '.webp': 75 },
  // Any lower quality shows as grain or as blocks, because a smooth picture hides little error.
  haze: { '.gif': 87, '.webp': 90 },
  // A sprite on a plain background is smaller without loss than with it.
  afterimage: {},
  residual: {},
  footage: { '.gif': 85, '.webp': 75 },
};
