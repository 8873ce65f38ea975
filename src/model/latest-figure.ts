/** The latest figure of one name, as the README of the branch shows it. */
export interface LatestFigure {
  name: string;
  /** The badge's file. */
  badge: string;
  metric: string;
  positiveClass: string | null;
  value: number;
  commit: string;
  date: string;
  trend: number[];
}
