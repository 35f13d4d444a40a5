/** Made at build time by scripts/atlas-plugin.ts. */
declare module 'virtual:atlas/*' {
  const map: import('./map').SheetMap;
  export default map;
}
