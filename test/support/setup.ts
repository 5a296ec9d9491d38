import fc from 'fast-check';

// Property tests are repeatable. FAST_CHECK_SEED tries other inputs.
fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 7437) });
