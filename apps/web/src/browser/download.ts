export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([contents as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
