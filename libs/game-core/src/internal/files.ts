// Work on a rules file together with the files and sheets that it names.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { placesOf } from '../loading/places-of.js';
export { setValues } from '../loading/set-values.js';
