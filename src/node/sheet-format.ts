/**
 * The `meta.app` and `meta.version` of the sheets that we write. Raise the version if a field
 * changes its meaning.
 */
export const SHEET_APP = 'blitfx';
export const SHEET_VERSION = 1;
