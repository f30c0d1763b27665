// Line drawings, 24 units square.

const PATHS = {
    logo: "M4 3v18M9 6v12M14 8v8M19 5v14",
    select: "M5 3l14 9-6.5 1.5L9 20z",
    brush: "M20 4l-9 10M11 14c-3-1-5 1-5 3s-1 2.5-2.5 3c4 1.5 9 0 7.5-6",
    line: "M5 19L19 5M3 17h4v4H3zM17 3h4v4h-4z",
    room: "M10 20H4V4h16v16h-6M10 17v3M14 17v3",
    fill: "M11 4l8 8-7 7-8-8zM4 11h14M9 2l3 3M21 16c-1.5 2-1.5 4 0 4s1.5-2 0-4",
    erase: "M14 4l7 7-9 9H7l-4-4.5zM8.5 10l7 7M12 20h9",
    pick: "M14 6l4 4M15 7l3-3a2 2 0 013 3l-3 2M15 7L5 17l-1 3 3-1L17 9",
    thing: "M12 3a3 3 0 100 6 3 3 0 000-6M6 21v-4a6 5 0 0112 0v4z",
    height: "M3 20h5v-5h5v-5h5V5h3",
    light:
        "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 " +
        "17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
    start: "M6 21V3M6 4h13l-3 4 3 4H6",
    eye: "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
    undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
    play: "M7 4l13 8-13 8z",
    save: "M12 3v12M7 10l5 5 5-5M4 20h16",
    share: "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7",
    games: "M3 6h7l2 2h9v11H3z",
    versions: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l4 2",
    help: "M8.5 8.5a3.5 3.5 0 117 .5c0 2.5-3.5 2.5-3.5 5.5M12 19v.1",
    add: "M12 5v14M5 12h14",
    less: "M5 12h14",
    close: "M6 6l12 12M18 6L6 18",
    up: "M6 15l6-6 6 6",
    down: "M6 9l6 6 6-6",
    left: "M15 6l-6 6 6 6",
    right: "M9 6l6 6-6 6",
    fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    sound: "M4 9h4l5-4v14l-5-4H4zM17 8.5q3 3.5 0 7",
    file: "M6 3h8l5 5v13H6zM14 3v5h5",
    warning: "M12 4l10 16H2zM12 10v4M12 17v.1",
};

/** @typedef {keyof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
    return (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={PATHS[name]} />
        </svg>
    );
}
