/** 128 random bits. `crypto.randomUUID` is missing on a plain http address, as on a home network. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
