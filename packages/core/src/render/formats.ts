export const FORMATS = ['text', 'json', 'markdown', 'junit', 'sarif'] as const;

export type Format = (typeof FORMATS)[number];
