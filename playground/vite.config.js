import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built site work from any folder of any server.
  base: './',
  build: { license: { fileName: 'licenses.md' } },
});
