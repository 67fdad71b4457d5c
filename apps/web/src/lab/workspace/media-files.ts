// The lab's pictures and sounds. As with its other files, a name alone finds one.
import { fromBase64, toBase64 } from '@turnwright/game-core/internal/decode';
import { MEDIA_LIMITS } from '@turnwright/game-core/internal/look';
import { formatNumber } from '@turnwright/protocols/internal/wording';
import { shallowReactive } from 'vue';
import { onOtherTabWrite, readRecords, writeRecords } from '../../storage/database.js';

export interface MediaFiles {
  /** By name. It is reactive. */
  readonly all: ReadonlyMap<string, Uint8Array>;
  /** With no bytes, the file is removed. */
  readonly put: (files: ReadonlyMap<string, Uint8Array | undefined>) => Promise<boolean>;
}

const KEY = 'lab.media.';

export const isMedia = (name: string): boolean =>
  /\.(png|jpe?g|gif|webp|svg|mp3|og[ga]|wav|m4a|flac)$/i.test(name);

export async function readMediaFile(file: File): Promise<Uint8Array> {
  const most = MEDIA_LIMITS.soundBytes;
  if (file.size > most) throw new Error(`it may have ${formatNumber(most)} bytes`);
  return new Uint8Array(await file.arrayBuffer());
}

export async function openMediaFiles(): Promise<MediaFiles> {
  const all = shallowReactive(new Map<string, Uint8Array>());
  async function read(): Promise<void> {
    const stored = (await readRecords(KEY)) as { name: string; base64: string }[];
    all.clear();
    for (const { name, base64 } of stored) all.set(name, fromBase64(base64));
  }
  onOtherTabWrite(read);
  await read();
  return {
    all,
    put(files) {
      for (const [name, bytes] of files)
        if (bytes) all.set(name, bytes);
        else all.delete(name);
      const records = [...files].map(
        ([name, bytes]) => [KEY + name, bytes && { name, base64: toBase64(bytes) }] as const,
      );
      return writeRecords(new Map(records));
    },
  };
}
