/** Every report holds these words, by which an old one is known when it is to be replaced. */
export const REPORT_MARK = "Tableread author report";
