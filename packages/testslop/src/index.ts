export { findTwins } from './find-twins.js';
export type { TwinOptions } from './options.js';
export type { Twin, TwinDetails, TwinReport } from './report/details.js';
