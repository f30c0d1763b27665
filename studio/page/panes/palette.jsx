// The level's tiles and things, to paint with and to place.
import {useLayoutEffect, useRef} from "preact/hooks";
import {baseOf} from "../../model/cells.js";
import {entryOf, keyOf, tilesOf} from "../../model/keys.js";
import {stemOf} from "../../model/paths.js";
import {chooseKind, chooseTile} from "../commands.js";
import {showThingLibrary, showTileLibrary} from "../dialogs/library.jsx";
import {icon} from "../icons.jsx";
import {button} from "../widgets.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {import("../../core/core.js").Level} Level
 * @typedef {import("../../core/core.js").Tile} Tile
 * @typedef {import("preact").ComponentChildren} Children
 */

const KINDS = {floor: "Floor", wall: "Wall", door: "Door", pushwall: "Secret", thin: "Panel"};

/** @param {Tile} tile */
function roleOf({kind, exits, eventful, thing}) {
    if (exits) return "Exit";
    if (eventful && kind !== "door") return kind === "floor" ? "Trigger" : "Lever";
    return thing < 0 ? KINDS[kind] : "Thing";
}

/**
 * @param {{core: Studio["core"], level: Level}} owner
 * @param {string} symbol
 */
export function describeTile({core, level}, symbol) {
    const tile = tilesOf(level).get(symbol);
    if (!tile) return "The start";
    const entry = entryOf(core, level, "tiles", symbol);
    const art = ["door", "pushwall", "wall", "floor"]
        .map((key) => keyOf(core, entry, key))
        .map((node) => node?.text ?? keyOf(core, node, "image")?.text)
        .find(Boolean);
    return [`${roleOf(tile)} ${symbol}`, art && stemOf(art), level.tags[tile.tag - 1]]
        .filter(Boolean)
        .join(" · ");
}

/**
 * @param {Studio} studio
 * @param {Level} level
 * @param {Tile | import("../../core/core.js").Kind} what
 */
export function swatch({looks}, level, what) {
    const isKind = "sprite" in what;
    const src = looks.addressOf(
        level,
        isKind ? what.sprite : what.kind === "floor" ? what.floor : what.wall,
    );
    return src ? (
        <img class={isKind ? "swatch sprite" : "swatch"} src={src} alt="" draggable={false} />
    ) : (
        <span class="swatch">{icon(isKind && what.glows ? "light" : "thing")}</span>
    );
}

/** @param {{studio: Studio}} props */
export function Palette({studio}) {
    const {core, level, brush, tool} = studio;
    const own = useRef(/** @type {HTMLDivElement | null} */ (null));
    useLayoutEffect(() => {
        const chosen = tool === "room" ? null : own.current?.querySelector("[aria-pressed=true]");
        chosen?.scrollIntoView({block: "nearest"});
    }, [brush.symbol, brush.kind]);
    if (!level) return <div class="palette" />;
    const paints = ["brush", "line", "fill"].includes(tool)
        ? [brush.symbol]
        : tool === "room"
          ? [brush.wall, brush.floor]
          : tool === "erase"
            ? [brush.floor]
            : [];
    // The height and light tools make many tiles, which would crowd out the rest.
    const tiles = [...tilesOf(level)].filter(
        ([symbol]) => baseOf({core, level}, symbol) === symbol || paints.includes(symbol),
    );
    /** @type {(title: string, add: () => void, items: Children) => Children} */
    const shelf = (title, add, items) => (
        <section aria-label={`${title}s`}>
            <header>
                <h2>{`${title}s`}</h2>
                {button(`Add a ${title.toLowerCase()}`, add, {icon: "add", class: "quiet"})}
            </header>
            <div class="swatches">{items}</div>
        </section>
    );
    return (
        <div class="palette" ref={own}>
            {shelf(
                "Tile",
                () => showTileLibrary(studio),
                tiles.map(([symbol, tile]) => {
                    const label = describeTile({core, level}, symbol);
                    return (
                        <button
                            type="button"
                            title={label}
                            aria-label={label}
                            key={symbol}
                            aria-pressed={paints.includes(symbol)}
                            onClick={() => chooseTile(studio, symbol)}
                        >
                            {swatch(studio, level, tile)}
                            <kbd>{symbol}</kbd>
                            <span>{roleOf(tile)}</span>
                        </button>
                    );
                }),
            )}
            {shelf(
                "Thing",
                () => showThingLibrary(studio),
                level.kinds
                    .filter(({name}) => name)
                    .map((kind) => (
                        <button
                            type="button"
                            title={kind.name}
                            key={kind.name}
                            aria-pressed={tool === "thing" && kind.name === brush.kind}
                            onClick={() => chooseKind(studio, kind.name)}
                        >
                            {swatch(studio, level, kind)}
                            <span>{kind.name}</span>
                        </button>
                    )),
            )}
        </div>
    );
}
