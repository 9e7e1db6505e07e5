import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.*;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.*;

/** Reads paths under the given root from standard input, and prints what javac binds their names to. */
public class Bind extends TreePathScanner<Void, Void> {
  record Site(String path, long line) {
    String format() {
      return "\"path\":" + quote(path) + ",\"line\":" + line;
    }

    String format(String name) {
      return format() + ",\"name\":" + quote(name);
    }
  }

  record Definition(Element element, Site site, String name, String kind) {}

  static final List<String> files = new ArrayList<>();
  static final List<Definition> definitions = new ArrayList<>();
  static final Map<Element, List<Site>> uses = new HashMap<>();
  static final List<String> unresolved = new ArrayList<>();
  static JavacTask task;
  static Trees trees;

  final CompilationUnitTree unit;
  final String path;
  final String text;

  Bind(CompilationUnitTree unit, Path root) throws IOException {
    this.unit = unit;
    path = root.relativize(Path.of(unit.getSourceFile().toUri())).toString().replace(File.separatorChar, '/');
    text = unit.getSourceFile().getCharContent(true).toString();
    files.add(path);
  }

  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    // All modules are compiled as one, which a module declaration would forbid.
    List<Path> paths = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines().filter(line -> !line.endsWith("module-info.java")).map(root::resolve).toList();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    // Missing libraries are errors, and mustn't stop the analysis.
    List<String> options = List.of("-proc:none", "-XDshould-stop.ifError=FLOW", "-classpath", args[1]);
    task = (JavacTask) compiler.getTask(
        null, manager, problem -> {}, options, null, manager.getJavaFileObjectsFromPaths(paths));
    trees = Trees.instance(task);

    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();
    for (CompilationUnitTree unit : units) new Bind(unit, root).scan(unit, null);
    printBindings();
  }

  @Override
  public Void visitClass(ClassTree tree, Void nothing) {
    String kind = switch (tree.getKind()) {
      case INTERFACE, ANNOTATION_TYPE -> "interface";
      case ENUM -> "enum";
      default -> "class";
    };
    define(tree.getSimpleName(), kind, tree.getModifiers());
    return super.visitClass(tree, nothing);
  }

  @Override
  public Void visitMethod(MethodTree tree, Void nothing) {
    if (tree.getReturnType() != null) define(tree.getName(), "method", tree.getReturnType());
    else if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree owner) {
      define(owner.getSimpleName(), "constructor", tree.getModifiers());
    }
    return super.visitMethod(tree, nothing);
  }

  @Override
  public Void visitVariable(VariableTree tree, Void nothing) {
    Element element = trees.getElement(getCurrentPath());
    boolean isField = element != null && element.getKind() == ElementKind.FIELD;
    if (isField && element.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))) {
      define(tree.getName(), "constant", tree.getType());
    }
    return super.visitVariable(tree, nothing);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void nothing) {
    Element element = trees.getElement(getCurrentPath());
    if (element != null && element.getKind() == ElementKind.CONSTRUCTOR) {
      // `this(…)` and `super(…)` use a constructor without its name, so they aren't judged.
      markUnresolved(locateEnd(tree, tree.getName()), element.getEnclosingElement().getSimpleName());
    } else use(element, tree, tree.getName());
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
    if (getCurrentPath().getParentPath().getLeaf() instanceof ImportTree parent && parent.isStatic()) {
      useStaticImport(tree);
    } else use(trees.getElement(getCurrentPath()), tree, tree.getIdentifier());
    return super.visitMemberSelect(tree, nothing);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
    Element element = trees.getElement(getCurrentPath());
    if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) useConstructor(element, tree.getQualifierExpression());
    else use(element, tree, tree.getName());
    return super.visitMemberReference(tree, nothing);
  }

  @Override
  public Void visitNewClass(NewClassTree tree, Void nothing) {
    Element constructor = tree.getClassBody() == null ? trees.getElement(getCurrentPath()) : findSuperConstructor(tree);
    useConstructor(isGuessed(constructor, tree.getArguments()) ? null : constructor, tree.getIdentifier());
    return super.visitNewClass(tree, nothing);
  }

  /** An anonymous class has a generated constructor, which calls the one that the source means. */
  Element findSuperConstructor(NewClassTree tree) {
    for (Tree member : tree.getClassBody().getMembers()) {
      if (member instanceof MethodTree method && method.getReturnType() == null
          && method.getBody().getStatements().get(0) instanceof ExpressionStatementTree call) {
        return findElement(call.getExpression());
      }
    }
    return null;
  }

  void useConstructor(Element constructor, Tree type) {
    if (type instanceof ParameterizedTypeTree generic) useConstructor(constructor, generic.getType());
    if (type instanceof IdentifierTree simple) use(constructor, type, simple.getName());
    if (type instanceof MemberSelectTree qualified) use(constructor, type, qualified.getIdentifier());
  }

  /** It imports every overload of the name. */
  void useStaticImport(MemberSelectTree tree) {
    Name name = tree.getIdentifier();
    if (findElement(tree.getExpression()) instanceof TypeElement owner && !isError(owner.asType())) {
      for (Element member : task.getElements().getAllMembers(owner)) {
        if (member.getSimpleName().equals(name) && member.getModifiers().contains(Modifier.STATIC)) use(member, tree, name);
      }
    } else use(null, tree, name);
  }

  void use(Element element, Tree tree, Name name) {
    Site site = locateEnd(tree, name);
    boolean isGuessedCall = getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect() == tree && isGuessed(element, call.getArguments());
    boolean isMissing = element == null || (element instanceof TypeElement && isError(element.asType()));
    if (isMissing || isGuessedCall) markUnresolved(site, name);
    else if (site != null) uses.computeIfAbsent(element, key -> new ArrayList<>()).add(site);
  }

  /** An argument of an unknown type fits every overload, so javac's choice among them means nothing. */
  boolean isGuessed(Element callee, List<? extends ExpressionTree> arguments) {
    if (!(callee instanceof ExecutableElement)) return false;
    long overloads = callee.getEnclosingElement().getEnclosedElements().stream()
        .filter(member -> member.getSimpleName().equals(callee.getSimpleName())).count();
    return overloads > 1 && arguments.stream()
        .anyMatch(argument -> isError(trees.getTypeMirror(new TreePath(getCurrentPath(), argument))));
  }

  static boolean isError(TypeMirror type) {
    return type == null || type.getKind() == TypeKind.ERROR;
  }

  Element findElement(Tree tree) {
    return trees.getElement(new TreePath(getCurrentPath(), tree));
  }

  void markUnresolved(Site site, Name name) {
    if (site != null) unresolved.add("{" + site.format(name.toString()) + "}");
  }

  /** The tree API has no position for a declared name, so it is looked for after the part that precedes it. */
  void define(Name name, String kind, Tree before) {
    Tree tree = getCurrentPath().getLeaf();
    Element element = trees.getElement(getCurrentPath());
    if (element == null || name.length() == 0 || findEnd(tree) < 0) return;
    int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
    Matcher word = Pattern.compile("(?<![\\w$])" + Pattern.quote(name.toString()) + "(?![\\w$])").matcher(text);
    // The type of `int a[]` ends after the name.
    if (word.region(Math.max(start, findEnd(before)), findEnd(tree)).find() || word.region(start, findEnd(tree)).find()) {
      definitions.add(new Definition(element, locate(word.start()), name.toString(), kind));
    }
  }

  /** Null for a tree that javac generated, since the text there doesn't end with the name. */
  Site locateEnd(Tree tree, Name name) {
    int start = findEnd(tree) - name.length();
    return text.startsWith(name.toString(), start) ? locate(start) : null;
  }

  int findEnd(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  Site locate(int position) {
    return new Site(path, unit.getLineMap().getLineNumber(position));
  }

  static void printBindings() {
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    out.printf("{\"files\":[%s],\"definitions\":[%s],\"unresolved\":[%s]}%n",
        files.stream().map(Bind::quote).collect(Collectors.joining(",")),
        definitions.stream().map(Bind::formatDefinition).collect(Collectors.joining(",")),
        String.join(",", unresolved));
  }

  static String formatDefinition(Definition definition) {
    String sites = uses.getOrDefault(definition.element(), List.of()).stream()
        .map(site -> "{" + site.format() + "}").collect(Collectors.joining(","));
    return "{%s,\"kind\":%s,\"uses\":[%s]}"
        .formatted(definition.site().format(definition.name()), quote(definition.kind()), sites);
  }

  static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
