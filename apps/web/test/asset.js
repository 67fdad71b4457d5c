// What Jest gets for a style sheet or an image, where Vite would give an address.
export default '/asset';
