// What scripts/build.js adds to the module system.

declare module "*.css";

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "icons:*" {
  const icons: [name: string, outline: string, words: string][];
  export default icons;
}

declare module "peeps:*" {
  const parts: Record<"head" | "face" | "facialHair" | "accessories", Record<string, [paint: string, outline: string][]>>;
  export default parts;
}
