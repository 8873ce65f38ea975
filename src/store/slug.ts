/** A `name` as it stands in paths and comment markers. Different names give different slugs. */
export function slugOf(name: string): string {
  return name.replace(/[^\w-]|(?<=-)-/g, (character) => `~${character.charCodeAt(0).toString(16)}~`);
}
