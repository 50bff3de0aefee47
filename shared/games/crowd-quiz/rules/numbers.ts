export const OPTION_LIMITS = { questions: { min: 1, max: 100 }, seconds: { min: 5, max: 240 } };
