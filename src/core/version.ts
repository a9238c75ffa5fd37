/** The release of Sandtable. A test holds it equal to the version in `package.json`. */
export const VERSION = '2.0.0';
