/** Safari, and every browser on an iPhone or iPad. */
const isWebKit = (): boolean => navigator.vendor === 'Apple Computer, Inc.';

/** Why a browser that takes what is stored may not keep it, as the start of a sentence. Else null. */
export function whyStorageMayGo(): string | null {
  // `frameElement` is null in a frame of another origin.
  if (window.top !== window && window.frameElement === null)
    return 'This page stands inside another, so the browser may erase what it keeps as soon as it is closed';
  return isWebKit()
    ? 'This browser erases what a site keeps after seven days without a visit'
    : null;
}
