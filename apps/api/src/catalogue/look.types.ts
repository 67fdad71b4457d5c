import type * as session from '@turnwright/session/internal/look';
import { AUDIO, IMAGE } from '../graphql/common.types.js';
import { Always, Maybe, objectType } from '../graphql/fields.js';
import { JsonScalar } from '../graphql/scalars.js';

const MediaAddress = objectType<session.MediaAddress>('MediaAddress', 'A picture or a sound.', {
  path: Always(() => String, 'As the rules write it.'),
  url: Always(() => String, 'Relative to the address of the API.'),
});

export const Look = objectType<session.Look>('Look', 'How a game looks, sounds and reads.', {
  icon: Maybe(() => String, 'The name of an icon, or an emoji.'),
  image: IMAGE,
  music: AUDIO,
  accent: Maybe(() => String, 'A colour, such as `#2a9d8f`.'),
  credits: Maybe(() => String, 'Who made it.'),
  language: Maybe(() => String, 'The one that it is written in. Null is English.'),
  languages: Always(() => [String], 'What `Turnwright-Language` may ask for, its own first.'),
  translations: Maybe(() => JsonScalar, 'As in its rules, for a client that translates by itself.'),
  files: Always(() => [MediaAddress], 'A path that is not among these has gone.'),
});

export const Icon = objectType<session.Icon>('Icon', 'An icon of game-icons.net.', {
  name: Always(() => String, 'As it was asked for.'),
  outline: Maybe(
    () => String,
    'The `d` of an SVG path in a square of 512. Null for an unknown name.',
  ),
  nearest: Maybe(() => String, 'What an unknown name may have meant.'),
});
