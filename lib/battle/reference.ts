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
  rules: RuleText[];
}
