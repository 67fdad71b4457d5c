// Read once, before the router changes the page's address.
const PAGE = document.baseURI;

/** The address of something on our server, which a proxy may have put under a folder. */
export const addressOf = (path: string): URL => new URL(path, PAGE);
