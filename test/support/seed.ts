import fc from 'fast-check';

// Property tests repeat exactly. Set SKEPTICS_SEED to try other inputs.
fc.configureGlobal({ seed: Number(process.env.SKEPTICS_SEED ?? 1) });
