/** cli/assets.ts bundles a font as its bytes. */
declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
