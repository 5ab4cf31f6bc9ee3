/** A data module, which the runtime does not parse. This gives it a type before cli/build.ts has written it. */
declare module "*/cases.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}
