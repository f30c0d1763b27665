// Touching up the pixels of a picture.
import {useLayoutEffect, useMemo, useRef, useState} from "preact/hooks";
import {PNG, baseName, plainName, stemOf} from "../../model/paths.js";
import {CLEAR, Pixels, colourOf, colourText} from "../../model/pixels.js";
import {withFile, withNewFile} from "../../model/project.js";
import {holds, line} from "../../model/shapes.js";
import {chordOf} from "../shortcuts.js";
import {Dialog, button, iconButton, select} from "../widgets.jsx";

/**
 * @typedef {import("../studio.js").Studio} Studio
 * @typedef {{studio: Studio, path: string, picture: Pixels, saved?: (path: string) => void}} Props
 */

/** @type {[import("../icons.jsx").IconName, string, string][]} */
const TOOLS = [
    ["brush", "Pencil", "b"],
    ["line", "Line", "l"],
    ["fill", "Fill", "f"],
    ["erase", "Eraser", "x"],
    ["pick", "Pick a colour", "i"],
];
const COLOURS = [
    "#000000",
    "#555a66",
    "#a9b4c8",
    "#ffffff",
    "#c03030",
    "#f08030",
    "#f0d050",
    "#50b050",
    "#30a0b0",
    "#3060c0",
    "#9050c0",
    "#805030",
];
/** The pixels of the screen that a picture is first fitted to. */
const ROOM = 416;

/**
 * @param {Pixels} picture
 * @returns {number} The whole of it shows, unless it is a long sheet of small pictures.
 */
function firstZoom({width, height}) {
    const [most, least] = [Math.min(width, height), Math.max(width, height)].map((side) =>
        Math.floor(ROOM / side),
    );
    return Math.max(1, least, Math.min(4, most));
}

/**
 * @param {Props} props
 * @returns {string | undefined} Its path, which is a new one unless the project had it as a PNG.
 */
function save({studio, path, picture}) {
    return studio.attempt(() => {
        const {core, project} = studio;
        const bytes = core.encodePng(picture);
        const made =
            project.files.has(path) && PNG.test(path)
                ? {project: withFile(project, path, bytes), path}
                : withNewFile(core, project, "art/", `${stemOf(path)}.png`, bytes);
        studio.replace(made.project);
        if (!PNG.test(path)) studio.notify(`It is kept as ${made.path}, and ${path} is as it was.`);
        return made.path;
    });
}

/** @param {Props} props */
function Paint(props) {
    const {studio, path, picture, saved} = props;
    const {width, height} = picture;
    const [tool, setTool] = useState("brush");
    const [colour, setColour] = useState("#ffffff");
    const [zoom, setZoom] = useState(firstZoom(picture));
    const [, setStrokes] = useState({});
    const palette = useMemo(() => [...new Set([...picture.palette(24), ...COLOURS])], []);
    const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
    const from = useRef(/** @type {import("../../model/shapes.js").Cell | null} */ (null));
    useLayoutEffect(() =>
        canvas.current?.getContext("2d")?.putImageData(new ImageData(picture.pixels, width), 0, 0),
    );

    useLayoutEffect(() => {
        studio.autosave.hasUnkept = () => picture.done.length > 0;
        return () => {
            studio.autosave.hasUnkept = () => false;
        };
    }, []);

    /** @param {PointerEvent} event */
    function onPointer(event) {
        const at = {x: Math.floor(event.offsetX / zoom), y: Math.floor(event.offsetY / zoom)};
        const ink = tool === "erase" ? CLEAR : colourOf(colour);
        if (event.type === "pointerdown" && holds(picture, at)) {
            if (tool === "pick" || event.altKey || event.button) {
                setColour(colourText(picture.at(at)));
                return setTool(tool === "pick" ? "brush" : tool);
            }
            if (event.isTrusted) canvas.current?.setPointerCapture(event.pointerId);
            picture.beginStroke();
            if (tool === "fill") picture.fill(at, ink);
            else from.current = at;
        } else if (!from.current) return;
        if (tool === "line") {
            picture.travel(false);
            picture.beginStroke();
        }
        if (from.current) picture.paint(line(from.current, at, false), ink);
        if (from.current && tool !== "line") from.current = at;
        setStrokes({});
    }

    /** @param {boolean} forward */
    const travel = (forward) => [picture.travel(forward), setStrokes({})];
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
        const chord = chordOf(event);
        const [chosen] = TOOLS.find(([, , key]) => key === chord) ?? [];
        if (chosen) setTool(chosen);
        if (["Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"].includes(chord)) travel(chord !== "Ctrl+z");
    }
    function finish() {
        const own = save(props);
        if (!own) return;
        saved?.(own);
        studio.closeDialog();
    }

    const end = () => (from.current = null);
    return (
        <div onKeyDown={onKeyDown}>
            <Dialog
                studio={studio}
                title={`Paint ${baseName(path)}`}
                wide
                mayClose={() =>
                    !picture.done.length || confirm("Throw away what you have painted?")
                }
                buttons={[
                    <small>{`${width} × ${height}`}</small>,
                    button("Keep it", finish, {class: "primary"}),
                ]}
            >
                <div class="line">
                    {TOOLS.map(([name, label, key]) =>
                        iconButton(name, label, () => setTool(name), {
                            "aria-pressed": name === tool,
                            title: `${label} (${key.toUpperCase()})`,
                        }),
                    )}
                    <span class="status" />
                    {iconButton("undo", "Undo", () => travel(false))}
                    {iconButton("redo", "Redo", () => travel(true))}
                    {iconButton("less", "Zoom out", () =>
                        setZoom(Math.max(1, Math.floor(zoom / 1.5))),
                    )}
                    {iconButton("add", "Zoom in", () =>
                        setZoom(Math.min(48, Math.ceil(zoom * 1.5))),
                    )}
                </div>
                <div class="easel">
                    <div class="board">
                        <canvas
                            ref={canvas}
                            width={width}
                            height={height}
                            aria-label="The picture"
                            style={{width: `${width * zoom}px`, height: `${height * zoom}px`}}
                            onPointerDown={onPointer}
                            onPointerMove={onPointer}
                            onPointerUp={end}
                            onPointerCancel={end}
                            onContextMenu={(event) => event.preventDefault()}
                        />
                    </div>
                    <div class="colours">
                        <input
                            type="color"
                            aria-label="Colour"
                            value={colour}
                            onInput={(event) => setColour(event.currentTarget.value)}
                        />
                        {palette.map((each) => (
                            <button
                                type="button"
                                aria-label={each}
                                style={{background: each}}
                                aria-pressed={each === colour}
                                onClick={() => [
                                    setColour(each),
                                    tool === "erase" && setTool("brush"),
                                ]}
                            />
                        ))}
                    </div>
                </div>
            </Dialog>
        </div>
    );
}

/**
 * @param {Studio} studio
 * @param {string} path It may be a built-in one.
 * @param {Props["saved"]} [saved]
 */
export function showPaint(studio, path, saved) {
    const picture = studio.attempt(
        () => new Pixels(studio.core.decodePicture(studio.project.files, path)),
    );
    if (picture)
        studio.show(() => <Paint studio={studio} path={path} picture={picture} saved={saved} />);
}

/** @param {{studio: Studio}} props */
function NewPicture({studio}) {
    const [name, setName] = useState("picture");
    const [side, setSide] = useState("32");
    /** @param {Event} event */
    function onSubmit(event) {
        event.preventDefault();
        const [width, height] = [side, side].map(Number);
        const picture = new Pixels({
            width,
            height,
            pixels: new Uint8ClampedArray(4 * width * height),
        });
        studio.closeDialog();
        // No file has a path that starts with a slash, so none is overwritten.
        studio.show(() => (
            <Paint studio={studio} path={`/${plainName(name)}.png`} picture={picture} />
        ));
    }
    return (
        <Dialog studio={studio} title="New picture">
            <form class="line" onSubmit={onSubmit}>
                <label>
                    Name
                    <input
                        value={name}
                        data-first
                        onInput={(event) => setName(event.currentTarget.value)}
                    />
                </label>
                <label>
                    Pixels a side
                    {select(side, ["8", "16", "32", "64", "128"], setSide)}
                </label>
                <button class="primary">Paint</button>
            </form>
        </Dialog>
    );
}

/** @param {Studio} studio */
export function showNewPicture(studio) {
    studio.show(() => <NewPicture studio={studio} />);
}
