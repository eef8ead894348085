package inspect

import (
	"go/ast"
	"slices"
)

// names says which exercises would mean the same if they were one package.
type names struct {
	// mentioned holds locals and fields too, which errs towards a clash.
	declared, mentioned map[string]bool
}

func (n names) add(file *ast.File) {
	for _, declaration := range file.Decls {
		for _, name := range declaredBy(declaration) {
			n.declared[name.Name] = name.Name != "_"
		}
		ast.Inspect(declaration, n.mention)
	}
}

func (n names) mention(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Ident:
		n.mentioned[node.Name] = true
	case *ast.SelectorExpr: // what follows the dot is never looked up in this package
		ast.Inspect(node.X, n.mention)
		return false
	}
	return true
}

func declaredBy(declaration ast.Decl) (declared []*ast.Ident) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		if d.Recv == nil {
			declared = append(declared, d.Name)
		}
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				declared = append(declared, spec.Name)
			case *ast.ValueSpec:
				declared = append(declared, spec.Names...)
			}
		}
	}
	return declared
}

func (n names) declaresWhatIsMentionedIn(other names) bool {
	for name, declared := range n.declared {
		if declared && other.mentioned[name] {
			return true
		}
	}
	return false
}

// Clashes reports whether either exercise has a name that the other declares.
func (s *Source) Clashes(other *Source) bool {
	return s.names.declaresWhatIsMentionedIn(other.names) || other.names.declaresWhatIsMentionedIn(s.names)
}

// FitsInMain reports whether the exercise is right or wrong as it was, once its
// files are in a package main that declares the taken names.
func (s *Source) FitsInMain(taken ...string) bool {
	mentioned := func(name string) bool { return s.names.mentioned[name] }
	return s.Problem == nil && s.Files[0].packageName != "_" && !slices.ContainsFunc(taken, mentioned)
}

// InMain returns the file with its package renamed, and its lines where they were.
func (f File) InMain() []byte {
	return slices.Concat(f.Data[:f.packageAt], []byte("main"), f.Data[f.packageAt+len(f.packageName):])
}
