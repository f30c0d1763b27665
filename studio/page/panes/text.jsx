// A file of the project as text. Its undo is the studio's own, so that there is one history.
import {defaultKeymap, indentLess, indentMore} from "@codemirror/commands";
import {yaml} from "@codemirror/lang-yaml";
import {HighlightStyle, indentUnit, syntaxHighlighting} from "@codemirror/language";
import {lintGutter, setDiagnostics} from "@codemirror/lint";
import {search, searchKeymap} from "@codemirror/search";
import {Annotation, EditorState} from "@codemirror/state";
import {
    EditorView,
    highlightActiveLine,
    highlightSpecialChars,
    keymap,
    lineNumbers,
} from "@codemirror/view";
import {tags} from "@lezer/highlight";
import {useLayoutEffect, useMemo, useRef} from "preact/hooks";
import {Refusal} from "../../core/core.js";
import {TEXT} from "../../model/paths.js";
import {sentenceOf} from "../../model/problems.js";
import {withText} from "../../model/project.js";
import {redo, undo} from "../commands.js";
import {button, select} from "../widgets.jsx";

/** @typedef {import("../studio.js").Studio} Studio */

/** Typing is one step to undo, until it pauses for so many milliseconds. */
const PAUSE = 1000;
const FROM_STUDIO = Annotation.define();
const COLOURS = HighlightStyle.define([
    {tag: tags.definition(tags.propertyName), color: "#8fc8ff"},
    {tag: tags.string, color: "#f0b860"},
    {tag: tags.comment, color: "#8793a8", fontStyle: "italic"},
    {tag: [tags.separator, tags.punctuation, tags.bracket], color: "#8793a8"},
    {tag: tags.labelName, color: "#ff8fd0"},
]);

/**
 * @param {Studio} studio
 * @param {string} file
 */
function stateOf(studio, file) {
    let typing = {time: 0};
    /** @param {import("@codemirror/view").ViewUpdate} update */
    function take({docChanged, transactions, state}) {
        if (!docChanged || transactions.some((each) => each.annotation(FROM_STUDIO))) return;
        if (performance.now() - typing.time > PAUSE) typing = {time: 0};
        typing.time = performance.now();
        studio.replace(withText(studio.core, studio.project, file, state.doc.toString()), typing);
    }
    /** @type {(act: (studio: Studio) => void) => () => boolean} */
    const run = (act) => () => {
        act(studio);
        return true;
    };
    return EditorState.create({
        extensions: [
            lineNumbers(),
            lintGutter(),
            highlightActiveLine(),
            highlightSpecialChars(),
            search(),
            yaml(),
            syntaxHighlighting(COLOURS),
            indentUnit.of("  "),
            EditorView.darkTheme.of(true),
            keymap.of([
                {key: "Mod-z", run: run(undo), shift: run(redo)},
                {key: "Mod-y", run: run(redo)},
                {key: "Mod-]", run: indentMore},
                {key: "Mod-[", run: indentLess},
                ...searchKeymap,
                ...defaultKeymap.filter(({key}) => key !== "Mod-Enter"),
            ]),
            EditorView.contentAttributes.of({"aria-label": `The text of ${file}`}),
            EditorView.updateListener.of(take),
        ],
    });
}

/**
 * Changes only what differs, so that the cursor and the scrolling stay.
 * @param {EditorView} view
 * @param {string} text
 */
function showText(view, text) {
    const old = view.state.doc.toString();
    if (old === text) return;
    const most = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (tail < most - from && old[old.length - 1 - tail] === text[text.length - 1 - tail])
        tail++;
    view.dispatch({
        changes: {from, to: old.length - tail, insert: text.slice(from, text.length - tail)},
        annotations: FROM_STUDIO.of(true),
        ...(view.hasFocus ? {selection: {anchor: text.length - tail}} : {}),
        effects: old ? EditorView.scrollIntoView(from, {y: "nearest"}) : [],
    });
}

/**
 * @param {EditorView} view
 * @param {{line: number, column: number}} place Columns count characters.
 */
function rangeOf({state: {doc}}, {line, column}) {
    const {from, text} = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const before = [...text].slice(0, Math.max(column - 1, 0)).join("").length;
    const word = text.slice(before).match(column ? /^[\w./:-]+|^./u : /.*/)?.[0] ?? "";
    return {from: from + before, to: from + before + word.length};
}

/** @param {Studio} studio */
function textOf({core, project, text}) {
    try {
        return core.textOf(project.files, text.file);
    } catch (error) {
        if (error instanceof Refusal) return null;
        throw error;
    }
}

/** @param {{studio: Studio}} props */
export function TextPane({studio}) {
    const {project, problems, text: place} = studio;
    const {file} = place;
    const text = textOf(studio);
    const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
    const view = useMemo(() => new EditorView(), []);
    useLayoutEffect(() => {
        holder.current?.append(view.dom);
        return () => view.destroy();
    }, []);
    useLayoutEffect(() => view.setState(stateOf(studio, file)), [file, studio.document]);
    useLayoutEffect(() => showText(view, text ?? ""), [text, file, studio.document]);
    useLayoutEffect(
        () =>
            view.dispatch(
                setDiagnostics(
                    view.state,
                    problems
                        .filter((each) => each.file === file && each.line)
                        .map((each) => ({
                            ...rangeOf(view, each),
                            message: each.cause,
                            severity: each.isError ? "error" : "warning",
                        })),
                ),
            ),
        [studio.document.error, studio.warnings, file],
    );
    useLayoutEffect(() => {
        if (!place.line) return;
        const {from} = rangeOf(view, place);
        view.dispatch({
            selection: {anchor: from},
            effects: EditorView.scrollIntoView(from, {y: "center"}),
        });
        view.focus();
        place.line = 0;
    }, [place]);

    const error = problems.find((each) => each.isError);
    return (
        <div class="text">
            {select(
                file,
                [...project.files.keys()].filter((path) => TEXT.test(path)).sort(),
                (chosen) => studio.update({text: {file: chosen, line: 0, column: 0}}),
                {"aria-label": "File"},
            )}
            <div class="editor" ref={holder} hidden={text === null} />
            {text === null && <p class="empty">{`${file} is not text.`}</p>}
            {error &&
                button(
                    `${error.file}${error.line ? `, line ${error.line}` : ""}: ${sentenceOf(
                        error.cause,
                    )}`,
                    () => studio.update({text: project.files.has(error.file) ? {...error} : place}),
                    {class: "mistake", role: "alert"},
                )}
        </div>
    );
}
