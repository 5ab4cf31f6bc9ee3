/** `#screen` is a file that cli/build.ts writes. This gives it a type before it exists. */
export declare const screenHash: string;
