// The cache that the pages and the service worker share.

/**
 * Two copies of the site on one host each have their own, so that neither clears out the other's files.
 * @param {URL} folder The site's.
 */
export function cacheName(folder) {
  return `itzi ${folder.pathname}`;
}
