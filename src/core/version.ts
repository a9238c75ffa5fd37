/** The release of Sandtable. A test holds it equal to the version in `package.json`. */
export const VERSION = '1.1.0';
