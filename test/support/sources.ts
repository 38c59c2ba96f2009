import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Sources {
  checker: ts.TypeChecker;
  files: ts.SourceFile[];
}

/** The service's hand-written source, as the compiler sees it. */
export function readSources(): Sources {
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const written = fileNames.filter((name) => !name.includes('/generated/'));
  const program = ts.createProgram(written, options);
  return { checker: program.getTypeChecker(), files: written.flatMap((name) => program.getSourceFile(name) ?? []) };
}

/** The node and all within it, but for types. */
export function nodesIn(node: ts.Node): ts.Node[] {
  if (ts.isTypeNode(node)) return [];
  const nodes = [node];
  node.forEachChild((child) => void nodes.push(...nodesIn(child)));
  return nodes;
}

/** Such as `src/store/gaps.ts:12`. */
export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${file.fileName.slice(ROOT.length)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}
