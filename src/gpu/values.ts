// Every program has one array of uniforms, `uValues`. An effect's body reads it from index 0, and a
// host keeps its own numbers from `HOST` on. All hosts copy it as they draw, so one array serves all.

export const HOST = 16;
export const VALUE_VECTORS = HOST + 4;

export const values = new Float32Array(VALUE_VECTORS * 4);
