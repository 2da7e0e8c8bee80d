// Finds the built-in objects and web APIs that source code uses. Types tell `array.map` from `iterator.map`.
import { relative } from "node:path";
import ts from "typescript";
import { lookUp, type Use } from "./support";

const PLATFORM_TYPES = /\/typescript\/lib\/|\/@types\/node\//;

/** Follows imports as a bundler for browsers does. */
export function usesInScripts(entries: readonly string[], root: string): Use[] {
  const { config } = ts.readConfigFile(`${root}/tsconfig.base.json`, ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram(entries, { ...options, types: [], customConditions: ["browser"] });
  for (const entry of entries) if (!program.getSourceFile(entry)) throw new Error(`${entry} does not exist`);
  const checker = program.getTypeChecker();
  const uses: Use[] = [];

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    const feature = candidatesFor(node, checker).find((path) => lookUp(path)?.__compat);
    if (feature) {
      const file = node.getSourceFile();
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      uses.push({ feature, where: `${relative(root, file.fileName)}:${line + 1}` });
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return uses;
}

const isBuiltIn = (symbol?: ts.Symbol): boolean =>
  symbol?.declarations?.some((each) => PLATFORM_TYPES.test(each.getSourceFile().fileName)) ?? false;

/** The paths in MDN's data that the node may stand for, likeliest first. */
function candidatesFor(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (ts.isForOfStatement(node) && node.awaitModifier)
    return [`api.${checker.getTypeAtLocation(node.expression).symbol?.name}.@@asyncIterator`];
  if (!ts.isIdentifier(node)) return [];

  const { parent, text: name } = node;
  const isAccess = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isBinding = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  const globals = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  if (!isAccess && !isBinding)
    return globals.some(lookUp) && isBuiltIn(checker.getSymbolAtLocation(node)) ? globals : [];

  const receiver = isAccess ? parent.expression : parent.parent;
  const type = checker.getApparentType(checker.getTypeAtLocation(receiver).getNonNullableType());
  const member = type.getProperty(name);
  if (!isBuiltIn(member)) return [];
  const written = receiver.getText();
  if (/^(?:globalThis|window|self)$/.test(written)) return globals;
  const declarers = (member?.declarations ?? []).map(
    ({ parent }) => ts.isInterfaceDeclaration(parent) && parent.name.text,
  );
  return [
    `api.${written}.${name}_static`,
    `javascript.builtins.${written}.${name}`,
    ...(written === "WebAssembly" ? [`webassembly.api.${name}`, `webassembly.api.${name}_static`] : []),
    ...[...lineageOf(type), ...declarers].flatMap((owner) => (owner ? pathsOf(owner, name) : [])),
  ];
}

/** MDN lists what a mixin declares under each interface that has it. */
const lineageOf = (type: ts.Type): string[] => [
  type.symbol?.name,
  ...(type.getBaseTypes() ?? []).flatMap(lineageOf),
];

function pathsOf(typeName: string, member: string): string[] {
  const owner = typeName.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, "");
  const builtIns = /\d(?:Clamped)?Array$/.test(owner) ? [owner, "TypedArray"] : [owner, `Intl.${owner}`];
  return [
    `api.${owner}.${member}`,
    `webassembly.api.${owner}.${member}`,
    ...builtIns.map((name) => `javascript.builtins.${name}.${member}`),
  ];
}
