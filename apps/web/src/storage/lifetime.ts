/** Safari, and every browser on an iPhone or iPad. */
const isWebKit = (): boolean => navigator.vendor === 'Apple Computer, Inc.';

/** Why a browser that takes what is stored may not keep it, as a message's id. Else null. */
export function whyStorageMayGo(): 'storage-framed' | 'storage-seven-days' | null {
  // `frameElement` is null in a frame of another origin.
  if (window.top !== window && window.frameElement === null) return 'storage-framed';
  return isWebKit() ? 'storage-seven-days' : null;
}
