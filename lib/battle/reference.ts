/** One rule, split by who says so. */
export interface RuleText {
  id: string;
  title: string;
  author?: string;
  /** A fact of the commercial game that the author builds on. */
  base?: string;
  ruling?: string;
}

export interface RuleChapter {
  title: string;
  /** It is about the virtual table, and so is left off the printed page. */
  screenOnly?: true;
  rules: RuleText[];
}
