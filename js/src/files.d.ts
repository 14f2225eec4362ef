// The build writes this module, as it alone knows the names and sizes of the files.
declare module "itzi:files" {
  export interface BundledFile {
    url: URL;
    bytes: number;
    /** In hexadecimal. */
    sha256: string;
  }
  /** The script that runs Python, Python itself, its standard library, our code, and our data. */
  export const FILES: Record<"engine" | "wasm" | "stdlib" | "code" | "data", BundledFile>;
}
