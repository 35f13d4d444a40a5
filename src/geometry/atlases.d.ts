/** Made at build time by scripts/vite/atlas.ts. */
declare module 'virtual:atlas/*' {
  const map: import('./map').SheetMap;
  export default map;
}
