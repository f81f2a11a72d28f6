/** A part of an effect's page. `refresh` updates its element after the settings change. */
export interface StudioComponent {
  element: HTMLElement;
  refresh(): void;
}
