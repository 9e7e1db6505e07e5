import fs from "node:fs";
import ts from "typescript";
import { createServer } from "vite";

/** @typedef {{ file: string, line: number, expression: RegExp }} Found */

/** Stands for a part of a pattern that is only known when the program runs. */
const UNKNOWN_PART = "x";
/** Our functions that call the constructor. */
const BUILDERS = new Set(["matchAny", "matchInOrder", "matchOneWord", "matchCall"]);

/**
 * The regular expressions of some TypeScript files: the literals, and those that `new RegExp` builds.
 * @param {string} root
 * @param {readonly string[]} files Absolute paths.
 * @returns {Promise<Found[]>}
 */
export async function listExpressions(root, files) {
  const written = files.map((file) => ({ file, ...readExpressions(file) }));
  const building = written.filter(({ callsConstructor }) => callsConstructor).map(({ file }) => file);
  return [...written.flatMap(({ found }) => found), ...(await recordBuiltExpressions(root, building))];
}

/** The literals, and what functions build, as far as the file's text tells. @param {string} file */
function readExpressions(file) {
  const source = ts.createSourceFile(file, fs.readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
  /** @type {Found[]} */
  const found = [];
  let callsConstructor = false;

  /** @param {ts.Node} node */
  function visit(node) {
    /** @type {RegExp | undefined} */
    let expression;
    if (ts.isRegularExpressionLiteral(node) && !isPart(node)) expression = parseLiteral(node);
    if (ts.isNewExpression(node) && node.expression.getText() === "RegExp") {
      callsConstructor = true;
      const [pattern, flags] = node.arguments ?? [];
      if (pattern && ts.findAncestor(node, ts.isFunctionLike))
        expression = new RegExp(evaluate(pattern), flags && ts.isStringLiteral(flags) ? flags.text : "");
    }
    if (isBuilderCall(node)) callsConstructor = true;
    if (expression)
      found.push({ file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, expression });
    ts.forEachChild(node, visit);
  }
  visit(source);
  return { found, callsConstructor };
}

/** @param {ts.Node} node */
function isBuilderCall(node) {
  return ts.isCallExpression(node) && BUILDERS.has(node.expression.getText());
}

/** Whether a literal runs only within an expression that is built as its module loads. @param {ts.Node} node */
function isPart(node) {
  return ts.findAncestor(node, isBuilderCall) !== undefined && !ts.findAncestor(node, ts.isFunctionLike);
}

/** @param {ts.RegularExpressionLiteral} literal */
function parseLiteral({ text }) {
  const end = text.lastIndexOf("/");
  return new RegExp(text.slice(1, end), text.slice(end + 1));
}

/**
 * The text of a pattern, with the file's constants filled in.
 * @param {ts.Node} node
 * @returns {string}
 */
function evaluate(node) {
  if (ts.isRegularExpressionLiteral(node)) return parseLiteral(node).source;
  if (ts.isStringLiteral(node)) return node.text;
  if (ts.isPropertyAccessExpression(node) && node.name.text === "source") return evaluate(node.expression);
  if (ts.isTaggedTemplateExpression(node)) return evaluate(node.template);
  if (ts.isTemplateLiteral(node)) {
    const field = ts.isTaggedTemplateExpression(node.parent) ? "rawText" : "text";
    if (ts.isNoSubstitutionTemplateLiteral(node)) return node[field] ?? "";
    const spans = node.templateSpans.map(({ expression, literal }) => evaluate(expression) + literal[field]);
    return node.head[field] + spans.join("");
  }
  const constant = node
    .getSourceFile()
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => name.getText() === node.getText());
  return constant?.initializer ? evaluate(constant.initializer) : UNKNOWN_PART;
}

/**
 * Loads the modules, to see the expressions that they put together from tables and other expressions.
 * @param {string} root
 * @param {readonly string[]} files
 */
async function recordBuiltExpressions(root, files) {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "error",
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { resolve: { conditions: ["gromit-source", "node"] } },
  });
  /** @type {{ expression: RegExp, stack: string }[]} */
  const built = [];
  const NativeRegExp = RegExp;
  globalThis.RegExp = new Proxy(NativeRegExp, {
    construct(_, [pattern, flags]) {
      const expression = new NativeRegExp(pattern, flags);
      built.push({ expression, stack: new Error().stack ?? "" });
      return expression;
    },
  });
  try {
    for (const file of files) await server.ssrLoadModule(file);
    globalThis.RegExp = NativeRegExp;
    const found = built.flatMap(({ expression, stack }) => {
      const place = findModuleLevelCall(server.ssrRewriteStacktrace(stack), files);
      return place ? [{ ...place, expression }] : [];
    });
    // A call's arguments are built before it, and stand on its line or below.
    return found.filter(
      ({ file, line, expression }, at) =>
        !found
          .slice(at + 1)
          .some(
            (whole) =>
              whole.file === file &&
              whole.line <= line &&
              whole.expression.source.includes(expression.source),
          ),
    );
  } finally {
    globalThis.RegExp = NativeRegExp;
    await server.close();
  }
}

/**
 * The outermost call in one of the files: the row of a table, and not the function that the row calls.
 * Undefined for an expression that a dependency built.
 * @param {string} stack
 * @param {readonly string[]} files
 */
function findModuleLevelCall(stack, files) {
  const [, _recorder, ...frames] = stack.split("\n");
  const places = frames.map((frame) => {
    const file = files.find((candidate) => frame.includes(`${candidate}:`));
    return file ? { file, line: Number(frame.split(":").at(-2)) } : undefined;
  });
  const isOurs = places[0] !== undefined || frames[0]?.includes("/text/src/patterns.ts");
  return isOurs ? places.findLast(Boolean) : undefined;
}
