/** The style sheets of the element, in the order in which they apply. */
export const SHEETS = ["theme", "controls", "bar", "stage", "motion", "rival", "start", "pad", "panels", "results"];
