// Rewrites one file of core TypeScript into what AssemblyScript accepts. Line numbers are kept.
import ts from "typescript";

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `resolve` turns a package specifier such as `@ferz/board/core` into a relative one. */
export function lower(source: string, resolve: (specifier: string) => string): string {
  const file = ts.createSourceFile("core.ts", source, ts.ScriptTarget.Latest, true);
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    const edit = editFor(node, resolve);
    if (edit) edits.push(edit);
    node.forEachChild(visit);
  };
  visit(file);
  return edits.reduceRight(
    (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
    source,
  );
}

function editFor(node: ts.Node, resolve: (specifier: string) => string): Edit | undefined {
  const start = node.getStart();
  const end = node.getEnd();

  // 0xffn becomes u64(0xff).
  if (ts.isBigIntLiteral(node)) return { start, end, text: `u64(${node.getText().slice(0, -1)})` };

  // AssemblyScript imports types like values.
  if (ts.isImportOrExportSpecifier(node) || ts.isImportClause(node)) {
    return node.isTypeOnly ? { start, end: start + "type".length, text: "" } : undefined;
  }

  if (isPackageSpecifier(node)) return { start, end, text: JSON.stringify(resolve(node.text)) };

  // TypeScript has no decorators on functions, so core code asks for inlining in a doc comment.
  if (ts.isFunctionLike(node) && ts.getJSDocTags(node).some((tag) => tag.tagName.text === "inline")) {
    return { start, end: start, text: "@inline " };
  }
  return undefined;
}

function isPackageSpecifier(node: ts.Node): node is ts.StringLiteral {
  return (
    ts.isStringLiteral(node) &&
    (ts.isImportDeclaration(node.parent) || ts.isExportDeclaration(node.parent)) &&
    !node.text.startsWith(".")
  );
}
