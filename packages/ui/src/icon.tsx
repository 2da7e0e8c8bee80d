import type { JSX } from "preact";

const STROKES = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  back: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
  forward: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  hint: "M10 21h4M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0112 0c0 4.5-3.5 5.5-3.5 8.5z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  plus: "M12 5v14M5 12h14",
  open: "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6",
  save: "M12 4v11M8 11l4 4 4-4M5 14v6h14v-6",
  graph: "M3 17l6-7 4 4 8-9",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  grid: "M4 4h16v16H4zM12 4v16M4 12h16",
  play: "M8 5l11 7-11 7z",
  up: "M12 20V6M6 12l6-6 6 6",
  top: "M5 4h14M12 20V9M7 14l5-5 5 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  pointer: "M6 3l13 9-6 1.5L10 20z",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
