import { dirname } from 'node:path';

/** Where the package is installed. As source, as a built module or in a bundle, this code runs one folder below it. */
export const PACKAGE_ROOT = dirname(import.meta.dirname);
