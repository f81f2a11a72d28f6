import { defineConfig } from 'vite';

// Relative addresses let the built site work from any folder of any server.
export default defineConfig({ base: './' });
