// Reads paths under the given root from standard input, and prints what go/types binds their names to.
// Third-party imports fail, so what comes from them is unresolved.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

type site struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

type namedSite struct {
	site
	Name string `json:"name"`
}

type definition struct {
	namedSite
	Kind string `json:"kind"`
	Uses []site `json:"uses"`
}

type folder struct {
	sources, tests, externalTests []*ast.File
	// Without its tests, as other packages see it.
	imported *types.Package
}

type importerFunc func(string) (*types.Package, error)

func (load importerFunc) Import(name string) (*types.Package, error) { return load(name) }

var (
	root       string
	fileSet    = token.NewFileSet()
	standard   = importer.ForCompiler(fileSet, "source", nil)
	folders    = map[string]*folder{}
	info       = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)
)

func main() {
	root = os.Args[1]
	// The same files on every machine, and no C compiler.
	build.Default.GOOS, build.Default.GOARCH, build.Default.CgoEnabled = "linux", "amd64", false

	files := parseFiles()
	for name, folder := range folders {
		checkWithTests(name, folder)
	}
	if err := json.NewEncoder(os.Stdout).Encode(collectBindings(files)); err != nil {
		log.Fatal(err)
	}
}

// parseFiles leaves out what build tags exclude, and what doesn't parse.
func parseFiles() (files []*ast.File) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		name := lines.Text()
		if matches, _ := build.Default.MatchFile(filepath.Join(root, path.Dir(name)), path.Base(name)); !matches {
			continue
		}
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			log.Fatal(err)
		}
		if file, err := parser.ParseFile(fileSet, name, text, parser.SkipObjectResolution); err == nil {
			addToFolder(name, file)
			files = append(files, file)
		}
	}
	return files
}

func addToFolder(name string, file *ast.File) {
	importPath := findImportPath(path.Dir(name))
	if folders[importPath] == nil {
		folders[importPath] = &folder{}
	}
	switch own := folders[importPath]; {
	case !strings.HasSuffix(name, "_test.go"):
		own.sources = append(own.sources, file)
	case strings.HasSuffix(file.Name.Name, "_test"):
		own.externalTests = append(own.externalTests, file)
	default:
		own.tests = append(own.tests, file)
	}
}

func findImportPath(dir string) string {
	manifest, _ := os.ReadFile(filepath.Join(root, dir, "go.mod"))
	if match := moduleLine.FindSubmatch(manifest); match != nil {
		return string(match[1])
	}
	if dir == "." {
		return "unnamed.module"
	}
	return findImportPath(path.Dir(dir)) + "/" + path.Base(dir)
}

func importPackage(name string) (*types.Package, error) {
	own := folders[name]
	if own == nil {
		if host, _, _ := strings.Cut(name, "/"); strings.Contains(host, ".") {
			return nil, fmt.Errorf("%s is third-party", name)
		}
		return standard.Import(name)
	}
	if own.imported == nil {
		// An empty package first, so that an import cycle ends.
		own.imported = types.NewPackage(name, path.Base(name))
		own.imported = check(name, own.sources, importPackage, nil)
	}
	return own.imported, nil
}

func checkWithTests(name string, own *folder) {
	withTests := check(name, append(own.tests, own.sources...), importPackage, info)
	check(name+"_test", own.externalTests, func(imported string) (*types.Package, error) {
		if imported == name {
			return withTests, nil
		}
		return importPackage(imported)
	}, info)
}

func check(name string, files []*ast.File, load importerFunc, into *types.Info) *types.Package {
	// With a handler, checking goes on after an error.
	config := types.Config{Importer: load, Error: func(error) {}, IgnoreFuncBodies: into == nil}
	checked, _ := config.Check(name, fileSet, files, into)
	return checked
}

// collectBindings knows an object by its position, which a package's variants and a generic's instances share.
func collectBindings(files []*ast.File) map[string]any {
	paths, definitions, unresolved := []string{}, []*definition{}, []namedSite{}
	byPosition := map[token.Pos]*definition{}
	for _, file := range files {
		paths = append(paths, locate(file.Name).Path)
		visitNames(file, func(name *ast.Ident) {
			object, isDeclared := info.Defs[name]
			if kind := classify(object); kind != "" && name.Name != "_" {
				byPosition[name.Pos()] = &definition{locate(name), kind, []site{}}
				definitions = append(definitions, byPosition[name.Pos()])
			} else if !isDeclared && info.Uses[name] == nil {
				unresolved = append(unresolved, locate(name))
			}
		})
	}
	for name, object := range info.Uses {
		if used := byPosition[object.Pos()]; used != nil {
			used.Uses = append(used.Uses, locate(name).site)
		}
	}
	return map[string]any{"files": paths, "definitions": definitions, "unresolved": unresolved}
}

func visitNames(file *ast.File, visit func(*ast.Ident)) {
	for node := range ast.Preorder(file) {
		if name, isName := node.(*ast.Ident); isName {
			visit(name)
		}
	}
}

// classify gives "" for what outlines don't list, such as an interface's methods.
func classify(object types.Object) string {
	switch object := object.(type) {
	case *types.Func:
		if isInterfaceMethod(object) {
			return ""
		}
		if object.Signature().Recv() != nil {
			return "method"
		}
		return "function"
	case *types.TypeName:
		if _, isParameter := object.Type().(*types.TypeParam); !isParameter {
			return "type"
		}
	case *types.Const:
		if object.Parent() == object.Pkg().Scope() {
			return "constant"
		}
	case *types.Var:
		if object.Parent() == object.Pkg().Scope() {
			return "variable"
		}
	}
	return ""
}

func isInterfaceMethod(function *types.Func) bool {
	receiver := function.Signature().Recv()
	return receiver != nil && types.IsInterface(receiver.Type())
}

func locate(name *ast.Ident) namedSite {
	position := fileSet.PositionFor(name.Pos(), false)
	return namedSite{site{position.Filename, position.Line}, name.Name}
}
