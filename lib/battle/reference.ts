/** One rule, split by who says so. */
export interface RuleText {
  id: string;
  title: string;
  author?: string;
  ruling?: string;
}

export interface RuleChapter {
  title: string;
  rules: RuleText[];
}
