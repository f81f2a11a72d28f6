/** A piece of an effect's page that follows its settings. */
export interface Part {
  element: HTMLElement;
  refresh(): void;
}
