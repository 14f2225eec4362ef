// The build writes this module for the service worker.
declare module "itzi:site" {
  /** The hash of each file under assets/, as the option `integrity` of `fetch` takes it. */
  export const ASSETS: Record<string, string>;
  /** The files whose names never change, with their media types. */
  export const PAGES: Record<string, { text: string; type: string }>;
}
