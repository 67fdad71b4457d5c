// Bytes to text. It has an entry of its own because its library is large, and most code needs none of it.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export {
  decoderFor,
  decodeText,
  encodeText,
  UNICODE_OR_WESTERN,
  type Decoder,
} from '../text/decode.js';
export { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
